// CreatePartitions, versions 0 to 3. Count is the new total. A topic only grows, and its records stay where they are.
#pragma once

#include "protocol/messages/create_partitions.hpp"
#include "reference_broker/metadata/controller.hpp"

namespace broker {

protocol::CreatePartitionsResponse answer_create_partitions(const Topics& topics, Controller& controller,
                                                            const protocol::CreatePartitionsRequest& request);

}  // namespace broker
