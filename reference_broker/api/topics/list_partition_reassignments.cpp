// ListPartitionReassignments, v0: the partitions that are on their way to other brokers. With one broker there are
// none, but TopicCommand asks before it prints a topic.

#include "protocol/messages/list_partition_reassignments.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

protocol::ListPartitionReassignmentsResponse list_partition_reassignments(
    Node& /*node*/, const protocol::ListPartitionReassignmentsRequest& /*request*/, const RequestContext& /*context*/) {
  return {.error_message = std::nullopt};
}

}  // namespace

Api list_partition_reassignments_api() {
  return api_of<protocol::ListPartitionReassignmentsRequest, list_partition_reassignments>();
}

}  // namespace broker
