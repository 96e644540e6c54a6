// Descriptions come in pages, and TopicCommand gets the last answer that it needs to print one.
#include "protocol/messages/list_partition_reassignments.hpp"
#include "reference_broker/api/describe_pages.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_describe_pages(Broker& broker) {
  auto& apis = broker.get<ApiTable>();
  const auto max_partitions = broker.settings().integer<std::int32_t>("max.request.partition.size.limit", 2000, 1);
  apis.wrap<protocol::DescribeTopicPartitionsRequest>(describe_in_pages(broker.get<Topics>(), max_partitions));
  // With one broker, no partition is ever on its way to another.
  apis.serve<protocol::ListPartitionReassignmentsRequest>(
      [](const protocol::ListPartitionReassignmentsRequest& /*request*/) {
        return protocol::ListPartitionReassignmentsResponse{.error_message = std::nullopt};
      });
}

}  // namespace broker::stages
