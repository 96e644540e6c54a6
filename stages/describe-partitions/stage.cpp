// Describes the first topic that is asked for with all of its partitions.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/topic_description.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_describe_partitions(Broker& broker) {
  using Request = protocol::DescribeTopicPartitionsRequest;
  broker.get<ApiTable>().serve<Request>([&topics = broker.get<Topics>()](const Request& request) {
    const std::string& name = request.topics.at(0).name;
    const Topic* topic = topics.find(name);
    if (topic == nullptr) return Request::Response{.topics = {description_of_missing(name)}};
    return Request::Response{.topics = {description_of(*topic, topic->partitions)}};
  });
}

}  // namespace broker::stages
