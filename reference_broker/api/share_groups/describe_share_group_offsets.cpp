// DescribeShareGroupOffsets, v0-v1: each share partition's start offset and, from v1, its lag: the records from there
// to the log's end that are not finished. Both are -1 where a group has no state, and that is no error.

#include "protocol/messages/describe_share_group_offsets.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

using protocol::DescribeShareGroupOffsetsRequest;
using protocol::DescribeShareGroupOffsetsResponse;

namespace {

using ShareOffsetsQuery = DescribeShareGroupOffsetsRequest::DescribeShareGroupOffsetsRequestTopic;
using ShareOffsetsOfTopic = DescribeShareGroupOffsetsResponse::DescribeShareGroupOffsetsResponseTopic;

// What a null list of topics stands for.
std::vector<ShareOffsetsQuery> all_share_partitions(const Node& node, std::string_view group_id) {
  std::vector<ShareOffsetsQuery> queries;
  const ShareGroup* group = node.share_groups.find(group_id).group;
  if (group == nullptr) return queries;
  for (const PartitionId& key : group->partitions()) {
    const std::string& name = node.metadata.topics.find(key.topic)->name;
    if (queries.empty() || queries.back().topic_name != name) queries.push_back({.topic_name = name});
    queries.back().partitions.push_back(key.index);
  }
  return queries;
}

ShareOffsetsOfTopic share_offsets_of(Node& node, std::string_view group_id, const ShareOffsetsQuery& query) {
  const Topic* topic = node.metadata.topics.find(query.topic_name);
  ShareOffsetsOfTopic result{.topic_name = query.topic_name, .topic_id = topic ? topic->id : protocol::TopicId{}};
  for (const protocol::PartitionIndex index : query.partitions) {
    result.partitions.push_back({.partition_index = index, .start_offset = protocol::no_offset});
    const ShareQueue* queue = node.share_queues.find(group_id, {result.topic_id, index});
    const LeaderReplica leader = node.replicas.leader(result.topic_id, index);
    if (queue == nullptr || !leader) continue;
    const RecordWindow& window = queue->state.window();
    auto& described = result.partitions.back();
    described.start_offset = window.start();
    described.leader_epoch = topic->partition(index)->leader_epoch;
    described.lag = std::max<std::int64_t>(0, leader->high_watermark() - window.start() - window.finished_count());
  }
  return result;
}

DescribeShareGroupOffsetsResponse describe_share_group_offsets(Node& node,
                                                               const DescribeShareGroupOffsetsRequest& request,
                                                               const RequestContext& /*context*/) {
  DescribeShareGroupOffsetsResponse response;
  std::set<std::string_view> listed_in_full;  // once each, or a small request could ask for a huge reply
  for (const auto& [group_id, named] : request.groups) {
    if (!named && !listed_in_full.insert(group_id).second) continue;
    response.groups.push_back({.group_id = group_id});
    for (const ShareOffsetsQuery& query : named ? *named : all_share_partitions(node, group_id)) {
      response.groups.back().topics.push_back(share_offsets_of(node, group_id, query));
    }
  }
  return response;
}

}  // namespace

Api describe_share_group_offsets_api() {
  return api_of<DescribeShareGroupOffsetsRequest, describe_share_group_offsets>();
}

}  // namespace broker
