// Reads the first topic's id, and answers that there is no such topic.
#include "protocol/messages/fetch.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_fetch_unknown_topic(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::FetchRequest>({4, 16}, [](const protocol::FetchRequest& request) {
    if (request.topics.empty()) return protocol::FetchResponse{};
    const auto& wanted = request.topics.front();
    const protocol::FetchResponse::PartitionData answer{.partition_index = wanted.partitions.at(0).partition,
                                                        .error_code = protocol::ErrorCode::unknown_topic_id};
    return protocol::FetchResponse{.responses = {{.topic_id = wanted.topic_id, .partitions = {answer}}}};
  });
}

}  // namespace broker::stages
