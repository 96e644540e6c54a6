// OffsetForLeaderEpoch, versions 2 to 4: tells where a leader epoch ends in each partition's log.
#pragma once

#include "protocol/messages/offset_for_leader_epoch.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

protocol::OffsetForLeaderEpochResponse offset_for_leader_epoch(const Topics& topics,
                                                               const protocol::OffsetForLeaderEpochRequest& request);

}  // namespace broker
