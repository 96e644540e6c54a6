// Makes the replies that tell clients where things are, tell of the virtual nodes.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/faults/virtual_nodes.hpp"

namespace broker::faults {

// Wraps Metadata, DescribeTopicPartitions, DescribeCluster, FindCoordinator and ListGroups.
void advertise_virtual_nodes(ApiTable& apis, const VirtualNodes& nodes);

}  // namespace broker::faults
