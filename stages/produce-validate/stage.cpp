// Looks the first topic and partition up in the metadata. Nothing is stored yet.
#include "protocol/messages/produce.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker::stages {

void install_produce_validate(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::ProduceRequest>({3, 11}, [&broker](const protocol::ProduceRequest& request) {
    const auto& wanted = request.topic_data.at(0);
    protocol::ProduceResponse::PartitionProduceResponse answer{.index = wanted.partition_data.at(0).index};
    const Topic* topic = broker.get<Topics>().find(wanted.name);
    if (topic == nullptr || topic->partition(answer.index) == nullptr) {
      answer.error_code = protocol::ErrorCode::unknown_topic_or_partition;
      answer.base_offset = protocol::no_offset;
    } else {
      answer.base_offset = 0;
      answer.log_start_offset = 0;
    }
    return protocol::ProduceResponse{.responses = {{.name = wanted.name, .partition_responses = {answer}}}};
  });
}

}  // namespace broker::stages
