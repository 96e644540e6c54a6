// Gives each partition of the first topic its own append and its own result.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/drafts/plain_produce.hpp"

namespace broker::stages {

void install_produce_partitions(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::ProduceRequest>({3, 11}, [&broker](const protocol::ProduceRequest& request) {
    const auto& topic = request.topic_data.at(0);
    protocol::ProduceResponse::TopicProduceResponse answers{.name = topic.name};
    for (const auto& data : topic.partition_data) {
      answers.partition_responses.push_back(produce_plainly(broker, topic.name, data));
    }
    return protocol::ProduceResponse{.responses = {answers}};
  });
}

}  // namespace broker::stages
