// Reads the first topic and partition of a Produce request, and answers that they are unknown.
#include "protocol/messages/produce.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_produce_invalid_topic(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::ProduceRequest>({3, 11}, [](const protocol::ProduceRequest& request) {
    const auto& topic = request.topic_data.at(0);
    const protocol::ProduceResponse::PartitionProduceResponse answer{
        .index = topic.partition_data.at(0).index,
        .error_code = protocol::ErrorCode::unknown_topic_or_partition,
        .base_offset = protocol::no_offset};
    return protocol::ProduceResponse{.responses = {{.name = topic.name, .partition_responses = {answer}}}};
  });
}

}  // namespace broker::stages
