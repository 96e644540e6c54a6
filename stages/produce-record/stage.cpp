// Writes the first partition's batch to its log.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/drafts/plain_produce.hpp"

namespace broker::stages {

void install_produce_record(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::ProduceRequest>({3, 11}, [&broker](const protocol::ProduceRequest& request) {
    const auto& topic = request.topic_data.at(0);
    const auto answer = produce_plainly(broker, topic.name, topic.partition_data.at(0));
    return protocol::ProduceResponse{.responses = {{.name = topic.name, .partition_responses = {answer}}}};
  });
}

}  // namespace broker::stages
