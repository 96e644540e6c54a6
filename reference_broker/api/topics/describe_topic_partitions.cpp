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

DescribeTopicPartitionsResponse describe_topic_partitions(Node& node, const DescribeTopicPartitionsRequest& request,
                                                          const RequestContext& /*context*/) {
  if (has(Stage::describe_pages)) {
    if (!is_cursor_valid(request)) return refuse_cursor(request);
  }
  DescribeTopicPartitionsResponse response;
  DescribePage page(request, node.max_described_partitions);  // stage: describe-pages
  const auto describe = [&](const std::string& name) {
    const Topic* topic = node.metadata.topics.find(name);
    std::span<const Partition> partitions;
    if (topic != nullptr) partitions = topic->partitions;
    if (has(Stage::describe_pages)) {
      if (!page.take(name, partitions)) return;
    }
    response.topics.push_back(topic == nullptr ? description_of_missing(name) : description_of(*topic, partitions));
    if (has(Stage::metadata)) {
      for (auto& partition : response.topics.back().partitions) mark_if_offline(node, *topic, partition);
    }
  };

  // Each name once, and sorted.
  std::set<std::string> names;
  for (const auto& wanted : request.topics) names.insert(wanted.name);
  for (const std::string& name : names) describe(name);

  // A request that names no topic means all.
  if (names.empty()) {
    const auto& all = node.metadata.topics.by_name();
    if (has(Stage::describe_pages)) {
      for (auto at = all.lower_bound(page.first_topic()); at != all.end() && !page.next; ++at) describe(at->first);
    } else {
      for (const auto& entry : all) describe(entry.first);
    }
  }
  if (has(Stage::describe_pages)) response.next_cursor = page.next;
  return response;
}

}  // namespace

Api describe_topic_partitions_api() { return api_of<DescribeTopicPartitionsRequest, describe_topic_partitions>(); }

}  // namespace broker
