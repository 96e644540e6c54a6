// Serves every partition of every topic in the request.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/drafts/plain_produce.hpp"

namespace broker::stages {

void install_produce_topics(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::ProduceRequest>({3, 11}, [&broker](const protocol::ProduceRequest& request) {
    protocol::ProduceResponse response;
    for (const auto& topic : request.topic_data) {
      response.responses.push_back({.name = topic.name});
      for (const auto& data : topic.partition_data) {
        response.responses.back().partition_responses.push_back(produce_plainly(broker, topic.name, data));
      }
    }
    return response;
  });
}

}  // namespace broker::stages
