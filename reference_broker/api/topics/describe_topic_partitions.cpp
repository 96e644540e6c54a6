// DescribeTopicPartitions, v0: topics by name, with their ids and partitions. An unknown topic fails alone.

#include "protocol/messages/describe_topic_partitions.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/offline_partitions.hpp"
#include "reference_broker/api/topics/describe_pages.hpp"
#include "reference_broker/api/topics/topic_description.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using protocol::DescribeTopicPartitionsRequest;
using protocol::DescribeTopicPartitionsResponse;

// Each name once, and sorted. A request that names none means all.
std::set<std::string> names_to_describe(const Topics& topics, const DescribeTopicPartitionsRequest& request) {
  std::set<std::string> names;
  for (const auto& wanted : request.topics) names.insert(wanted.name);
  if (names.empty()) {
    for (const auto& entry : topics.by_name()) names.insert(entry.first);
  }
  return names;
}

DescribeTopicPartitionsResponse describe_topic_partitions(Node& node, const DescribeTopicPartitionsRequest& request,
                                                          const RequestContext& /*context*/) {
  DescribeTopicPartitionsResponse response;
  DescribePage page(request, node.max_described_partitions);  // stage: describe-pages
  if (has(Stage::describe_pages)) {
    if (!is_cursor_valid(request)) return refuse_cursor(request);
  }
  for (const std::string& name : names_to_describe(node.metadata.topics, request)) {
    const Topic* topic = node.metadata.topics.find(name);
    std::span<const Partition> partitions;
    if (topic != nullptr) partitions = topic->partitions;
    if (has(Stage::describe_pages)) {
      if (!page.take(name, partitions)) continue;
    }
    response.topics.push_back(topic == nullptr ? description_of_missing(name) : description_of(*topic, partitions));
    if (has(Stage::metadata)) {
      for (auto& partition : response.topics.back().partitions) mark_if_offline(node, *topic, partition);
    }
  }
  if (has(Stage::describe_pages)) response.next_cursor = page.next;
  return response;
}

}  // namespace

Api describe_topic_partitions_api() { return api_of<DescribeTopicPartitionsRequest, describe_topic_partitions>(); }

}  // namespace broker
