// ListOffsets, versions 1 to 11: turns "the beginning", "the end" or a time into an offset to fetch from.
#pragma once

#include "protocol/messages/list_offsets.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

protocol::ListOffsetsResponse answer_list_offsets(const Topics& topics, const protocol::ListOffsetsRequest& request,
                                                  protocol::Version version);

}  // namespace broker
