// Makes the replies that tell clients where things are, tell of the virtual nodes.
#pragma once

#include "protocol/reflect/value.hpp"
#include "reference_broker/faults/virtual_nodes.hpp"

namespace broker::faults {

// Metadata, DescribeTopicPartitions, DescribeCluster, FindCoordinator and ListGroups.
bool tells_of_nodes(protocol::ApiKey api);

// Takes the broker's reply frame to such a request, and returns the client's.
protocol::Bytes with_virtual_nodes(const VirtualNodes& nodes, const RequestContext& context,
                                   const protocol::Json& request, const protocol::Bytes& served);

}  // namespace broker::faults
