// Lists DescribeTopicPartitions in ApiVersions. The next stage gives it a handler.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_advertise_describe(Broker& broker) {
  broker.get<ApiTable>().set_versions(protocol::ApiKey::describe_topic_partitions, {0, 0});
}

}  // namespace broker::stages
