// Finds the first topic by its id. One that exists gets no error, and as yet no records.
#include "protocol/messages/fetch.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker::stages {

void install_fetch_empty_topic(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::FetchRequest>({4, 16}, [&broker](const protocol::FetchRequest& request) {
    if (request.topics.empty()) return protocol::FetchResponse{};
    const auto& wanted = request.topics.front();
    protocol::FetchResponse::PartitionData answer{.partition_index = wanted.partitions.at(0).partition};
    if (broker.get<Topics>().find(wanted.topic_id) == nullptr)
      answer.error_code = protocol::ErrorCode::unknown_topic_id;
    return protocol::FetchResponse{.responses = {{.topic_id = wanted.topic_id, .partitions = {answer}}}};
  });
}

}  // namespace broker::stages
