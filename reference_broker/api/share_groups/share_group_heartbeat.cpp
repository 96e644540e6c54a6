// ShareGroupHeartbeat, v1: joins a share group (epoch 0), stays in it, or leaves it (epoch -1). The reply carries the
// member's assignment when that has changed, or when the member may not know it.

#include "protocol/messages/share_group_heartbeat.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

using protocol::ErrorCode;
using protocol::ShareGroupHeartbeatRequest;
using protocol::ShareGroupHeartbeatResponse;

namespace {

// Empty if the request is valid; otherwise the reason, for the client.
std::optional<std::string> validate_share_heartbeat(const ShareGroupHeartbeatRequest& request) {
  constexpr std::size_t max_subscribed_topics = 10'000;
  const std::size_t topic_count = request.subscribed_topic_names ? request.subscribed_topic_names->size() : 0;
  if (trimmed(request.group_id).empty()) return "GroupId must not be empty.";
  if (trimmed(request.member_id).empty()) return "MemberId must not be empty.";
  if (request.member_id.size() > max_group_id_bytes) return "MemberId is longer than 32,767 bytes.";
  if (request.rack_id && trimmed(*request.rack_id).empty()) return "RackId must be null, or not empty.";
  if (request.member_epoch < share_leave_epoch) return "MemberEpoch must be at least -1.";
  if (request.member_epoch == share_join_epoch && topic_count == 0) return "A member that joins must name a topic.";
  if (topic_count > max_subscribed_topics) return "A member may subscribe to at most 10,000 topics.";
  return std::nullopt;
}

ShareHeartbeat share_heartbeat_in(const ShareGroupHeartbeatRequest& request, const RequestContext& context) {
  ShareHeartbeat beat{.member_id = request.member_id,
                      .epoch = request.member_epoch,
                      .client_id = context.header.client_id.value_or(""),
                      .client_host = "/" + context.client_host,  // as Java prints an address
                      .rack = request.rack_id};
  if (const auto& names = request.subscribed_topic_names) beat.subscription.emplace(names->begin(), names->end());
  return beat;
}

ShareGroupHeartbeatResponse stay_in(Node& node, ShareGroup& group, ShareHeartbeat& beat) {
  const ShareGroupConfig& config = node.share_configs.of(group.id());

  // not exported
  const auto& fixed_assignment = node.share_groups.fixed_assignment;
  if (fixed_assignment) beat.fixed_assignment = fixed_assignment(group.id(), beat.client_id);

  const auto known = group.members().find(beat.member_id);
  const bool is_behind = known == group.members().end() || known->second.epoch != beat.epoch;
  const bool reassigned = group.hear(beat, node.metadata.topics, node.scheduler.now() + config.session_timeout);

  const ShareMember& member = group.members().at(beat.member_id);
  ShareGroupHeartbeatResponse response{
      .member_id = beat.member_id, .member_epoch = member.epoch, .heartbeat_interval_ms = config.heartbeat_interval};
  // A client names its topics again when it is unsure of everything, as after a timeout.
  if (reassigned || is_behind || beat.subscription) {
    list_by_topic(member.assignment, response.assignment.emplace().topic_partitions);
  }
  return response;
}

// stage: share-acquire
// Under `latest`, the group would skip what was produced to a new partition before a member heard of it.
void start_added_partitions(Node& node, ShareGroup& group) {
  for (const PartitionId& key : group.take_added_partitions()) {
    node.share_partition_manager.try_to_store_and_wake(node.share_queues.put(group.id(), key, SharePartition(0)));
  }
}

ShareGroupHeartbeatResponse share_group_heartbeat(Node& node, const ShareGroupHeartbeatRequest& request,
                                                  const RequestContext& context) {
  if (auto reason = validate_share_heartbeat(request))
    return {.error_code = ErrorCode::invalid_request, .error_message = reason};
  ShareHeartbeat beat = share_heartbeat_in(request, context);
  const auto [group, missing] = beat.epoch == share_join_epoch ? node.share_groups.find_or_create(request.group_id)
                                                               : node.share_groups.find(request.group_id);
  if (group == nullptr) return {.error_code = missing};
  if (const ErrorCode error = group->check(beat, node.share_groups.max_members); error != ErrorCode::none) {
    return {.error_code = error};
  }

  ShareGroupHeartbeatResponse response{.member_id = beat.member_id, .member_epoch = share_leave_epoch};
  if (beat.epoch == share_leave_epoch) {
    group->remove_member(beat.member_id);
  } else {
    response = stay_in(node, *group, beat);
  }
  if (has(Stage::share_close)) node.share_groups.save(*group);
  if (has(Stage::share_acquire)) start_added_partitions(node, *group);
  return response;
}

}  // namespace

Api share_group_heartbeat_api() { return api_of<ShareGroupHeartbeatRequest, share_group_heartbeat>(); }

}  // namespace broker
