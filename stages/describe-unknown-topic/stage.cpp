// Reads the name of the first topic, and answers that there is no such topic.
#include "protocol/messages/describe_topic_partitions.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_describe_unknown_topic(Broker& broker) {
  using Request = protocol::DescribeTopicPartitionsRequest;
  broker.get<ApiTable>().serve<Request>([](const Request& request) {
    return Request::Response{
        .topics = {{.error_code = protocol::ErrorCode::unknown_topic_or_partition, .name = request.topics.at(0).name}}};
  });
}

}  // namespace broker::stages
