// OffsetDelete, v0: a group forgets its offsets in a topic that it no longer reads.
//
// An offset that a member may be relying on is not deleted: at the next rebalance that member would lose its place.

#include "protocol/messages/offset_delete.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/group/consuming_group.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;

protocol::OffsetDeleteResponse offset_delete(Node& node, const protocol::OffsetDeleteRequest& request,
                                             const RequestContext& /*context*/) {
  if (request.group_id.empty()) return {.error_code = ErrorCode::invalid_group_id};
  const auto* group = node.groups.find<ConsumingGroup>(request.group_id);
  if (group == nullptr) return {.error_code = ErrorCode::group_id_not_found};
  if (group->has_members() && group->protocol_type() != "consumer") return {.error_code = ErrorCode::non_empty_group};

  const std::optional<TopicNames> in_use = group->topics_in_use();
  protocol::OffsetDeleteResponse response;
  std::set<OffsetKey> doomed;
  for (const auto& asked : request.topics) {
    const Topic* topic = node.metadata.topics.find(asked.name);
    response.topics.push_back({.name = asked.name});
    for (const auto& [index] : asked.partitions) {
      ErrorCode error = ErrorCode::none;
      if (topic == nullptr || topic->partition(index) == nullptr) {
        error = ErrorCode::unknown_topic_or_partition;
      } else if (!in_use || in_use->contains(asked.name)) {
        error = ErrorCode::group_subscribed_to_topic;
      } else {
        doomed.insert({asked.name, index});
      }
      response.topics.back().partitions.push_back({index, error});
    }
  }
  node.offsets.erase_if(request.group_id,
                        [&](const OffsetKey& key, const auto& /*offset*/) { return doomed.contains(key); });
  return response;
}

}  // namespace

Api offset_delete_api() { return api_of<protocol::OffsetDeleteRequest, offset_delete>(); }

}  // namespace broker
