// AlterShareGroupOffsets, v0: sets share partitions' start offsets, and forgets the state and delivery count of every
// record in them. The group must have no members, and is created if it does not exist.

#include "protocol/messages/alter_share_group_offsets.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

using protocol::AlterShareGroupOffsetsRequest;
using protocol::AlterShareGroupOffsetsResponse;
using protocol::ErrorCode;

namespace {

AlterShareGroupOffsetsResponse alter_share_group_offsets(Node& node, const AlterShareGroupOffsetsRequest& request,
                                                         const RequestContext& /*context*/) {
  const auto [group, error] = node.share_groups.find_or_create(request.group_id);
  if (group == nullptr) return {.error_code = error};
  if (group->has_members()) return {.error_code = ErrorCode::non_empty_group};

  AlterShareGroupOffsetsResponse response;
  std::map<PartitionId, protocol::Offset> starts;
  for (const auto& [name, partitions] : request.topics) {
    const Topic* topic = node.metadata.topics.find(name);
    response.responses.push_back({.topic_name = name, .topic_id = topic ? topic->id : protocol::TopicId{}});
    for (const auto& [index, start] : partitions) {
      const LeaderReplica leader = node.replicas.leader(name, index);
      if (leader) starts[leader->id()] = start;
      response.responses.back().partitions.push_back({.partition_index = index, .error_code = leader.error});
    }
  }
  // The group first: stored state that no group lists is dropped at the next start.
  for (const auto& [key, start] : starts) group->add_partition(key);
  node.share_groups.save(*group);
  for (const auto& [key, start] : starts) node.share_partition_manager.restart_at(group->id(), key, start);
  return response;
}

}  // namespace

Api alter_share_group_offsets_api() { return api_of<AlterShareGroupOffsetsRequest, alter_share_group_offsets>(); }

}  // namespace broker
