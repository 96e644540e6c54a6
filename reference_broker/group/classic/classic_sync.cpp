// The second phase of a classic rebalance: the leader hands in everybody's assignment, and each member collects its
// own.
#include <spdlog/spdlog.h>

#include "protocol/messages/sync_group.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/group/classic/classic_group.hpp"
#include "reference_broker/log/disk/storage_error.hpp"

namespace broker {

using protocol::ErrorCode;

void ClassicGroup::sync(const protocol::SyncGroupRequest& request, SyncAnswer answer, Instant now) {
  const ErrorCode error = check_member({request.member_id, request.group_instance_id, request.generation_id});
  if (error != ErrorCode::none) return answer({.error_code = error});
  if ((request.protocol_type && request.protocol_type != roster_.protocol_type) ||
      (request.protocol_name && roster_.protocol && request.protocol_name != roster_.protocol)) {
    return answer({.error_code = ErrorCode::inconsistent_group_protocol});
  }
  if (has(Stage::second_member)) {
    if (phase_ == Phase::preparing_rebalance) return answer({.error_code = ErrorCode::rebalance_in_progress});
  }

  ClassicMember& member = roster_.members.at(request.member_id);
  if (has(Stage::second_member)) {
    member.answer_sync({.error_code = ErrorCode::rebalance_in_progress}, now);  // an earlier try, which it gave up
  }
  member.owes_sync = false;                                           // stage: member-expiry
  if (phase_ == Phase::stable) return answer(assignment_of(member));  // it has not waited, so its session runs on
  member.sync_answer = std::move(answer);
  if (has(Stage::second_member)) {
    if (request.member_id != roster_.leader) return;  // a follower waits for the leader's request
  }
  distribute(request, now);
}

// A member that the leader leaves out gets no bytes, and not those of the generation before.
void ClassicGroup::distribute(const protocol::SyncGroupRequest& from_leader, Instant now) {
  for (auto& [member_id, member] : roster_.members) member.assignment.clear();
  for (const auto& given : from_leader.assignments) {
    const auto member = roster_.members.find(given.member_id);
    if (member != roster_.members.end()) member->second.assignment = given.assignment;
  }
  if (has(Stage::durable_groups)) {
    try {
      save();
    } catch (const StorageError& error) {
      spdlog::error("group {}: {}", in_quotes(id()), error.what());
      return rebalance(now);  // which tells the members that wait to join again
    }
  }
  enter(Phase::stable, now);
  for (auto& [member_id, member] : roster_.members) member.answer_sync(assignment_of(member), now);
}

protocol::SyncGroupResponse ClassicGroup::assignment_of(const ClassicMember& member) const {
  return {.protocol_type = roster_.protocol_type, .protocol_name = roster_.protocol, .assignment = member.assignment};
}

}  // namespace broker
