// Reads the metadata log, and describes the first topic that is asked for, with its first partition.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/topic_description.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/cluster.hpp"

namespace broker::stages {

void install_describe_topic(Broker& broker) {
  using Request = protocol::DescribeTopicPartitionsRequest;
  broker.get<ApiTable>().serve<Request>([&topics = add_cluster(broker).topics](const Request& request) {
    const std::string& name = request.topics.at(0).name;
    const Topic* topic = topics.find(name);
    if (topic == nullptr) return Request::Response{.topics = {description_of_missing(name)}};
    return Request::Response{.topics = {description_of(*topic, {&topic->partitions.at(0), 1})}};
  });
}

}  // namespace broker::stages
