// A first draft of Fetch, which looks at no more than the first partition that is asked for.
#pragma once

#include "protocol/messages/fetch.hpp"
#include "reference_broker/api/drafts/plain_log.hpp"
#include "reference_broker/api/request.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

inline protocol::FetchResponse draft_fetch(Node& node, const protocol::FetchRequest& request,
                                           const RequestContext& /*context*/) {
  protocol::FetchResponse response;
  if (has(Stage::fetch_unknown_topic)) {
    if (request.topics.empty()) return response;
    const auto& wanted = request.topics.front();
    protocol::FetchResponse::PartitionData answer{.partition_index = wanted.partitions.at(0).partition,
                                                  .error_code = protocol::ErrorCode::unknown_topic_id};
    if (has(Stage::fetch_empty_topic)) {
      const Topic* topic = node.metadata.topics.find(wanted.topic_id);
      if (topic != nullptr) {
        answer.error_code = protocol::ErrorCode::none;
        if (has(Stage::fetch_from_disk)) {
          // Batches are stored as they are sent, so there is nothing to convert.
          answer.records = PlainLog(node.settings.log_directory(), topic->name, answer.partition_index).read_all();
        }
      }
    }
    response.responses.push_back({.topic_id = wanted.topic_id, .partitions = {answer}});
  }
  return response;
}

}  // namespace broker
