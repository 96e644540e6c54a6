// A first draft of Produce. It stores a batch as it came, so it is right only for an empty log.
#pragma once

#include "protocol/messages/produce.hpp"
#include "reference_broker/api/drafts/plain_log.hpp"
#include "reference_broker/api/request.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

inline protocol::ProduceResponse::PartitionProduceResponse draft_produce_to(
    Node& node, const std::string& name, const protocol::ProduceRequest::PartitionProduceData& data) {
  if (has(Stage::produce_validate)) {
    const Topic* topic = node.metadata.topics.find(name);
    if (topic != nullptr && topic->partition(data.index) != nullptr) {
      if (has(Stage::produce_record)) {
        PlainLog(node.settings.log_directory(), name, data.index).append(protocol::view_of(data.records));
      }
      return {.index = data.index, .base_offset = 0, .log_start_offset = 0};
    }
  }
  return {.index = data.index,
          .error_code = protocol::ErrorCode::unknown_topic_or_partition,
          .base_offset = protocol::no_offset};
}

inline protocol::ProduceResponse draft_produce(Node& node, const protocol::ProduceRequest& request,
                                               const RequestContext& /*context*/) {
  protocol::ProduceResponse response;
  for (const auto& topic : request.topic_data) {
    response.responses.push_back({.name = topic.name});
    for (const auto& data : topic.partition_data) {
      response.responses.back().partition_responses.push_back(draft_produce_to(node, topic.name, data));
      if (!has(Stage::produce_partitions)) break;  // only the first partition so far
    }
    if (!has(Stage::produce_topics)) break;  // only the first topic so far
  }
  return response;
}

}  // namespace broker
