// Describes every topic that is asked for, sorted by name.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/describe_topic_partitions.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_describe_topics(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::DescribeTopicPartitionsRequest>(
      std::bind_front(describe_topic_partitions, std::cref(broker.get<Topics>())));
}

}  // namespace broker::stages
