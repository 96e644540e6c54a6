// Sends the first partition's whole file. Batches are stored as they are sent, so there is nothing to convert.
#include "protocol/messages/fetch.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/drafts/plain_log.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker::stages {

void install_fetch_from_disk(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::FetchRequest>({4, 16}, [&broker](const protocol::FetchRequest& request) {
    if (request.topics.empty()) return protocol::FetchResponse{};
    const auto& wanted = request.topics.front();
    protocol::FetchResponse::PartitionData answer{.partition_index = wanted.partitions.at(0).partition};
    if (const Topic* topic = broker.get<Topics>().find(wanted.topic_id)) {
      answer.records = PlainLog(broker.settings().log_directory(), topic->name, answer.partition_index).read_all();
    } else {
      answer.error_code = protocol::ErrorCode::unknown_topic_id;
    }
    return protocol::FetchResponse{.responses = {{.topic_id = wanted.topic_id, .partitions = {answer}}}};
  });
}

}  // namespace broker::stages
