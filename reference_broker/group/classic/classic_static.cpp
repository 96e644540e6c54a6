// Static members (KIP-345). A process that restarts with the same instance id takes its old place under a new member
// id, which fences the old process should it still run.

#include "protocol/messages/join_group.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/group/classic/classic_group.hpp"

namespace broker {

using protocol::ErrorCode;

void ClassicGroup::join_static(ClassicJoin join, JoinAnswer answer, Instant now) {
  const auto instance = join.profile.instance_id ? instances_.find(*join.profile.instance_id) : instances_.end();
  if (!join.member_id.empty() || instance == instances_.end() || !supports_protocols(join)) {
    join.can_take_id_first = false;  // a retry is recognised by its instance id
    return this->join(std::move(join), std::move(answer), now);
  }

  const std::string& new_id = join.fresh_id;
  const std::string old_id = std::exchange(instance->second, new_id);
  const std::string old_leader = roster_.leader;
  ClassicMember& member = roster_.members[new_id] = std::move(roster_.members.extract(old_id).mapped());
  member.answer_join(join_refusal(ErrorCode::fenced_instance_id, old_id), now);
  member.answer_sync({.error_code = ErrorCode::fenced_instance_id}, now);
  set_profile(member, std::move(join.profile));
  member.heard_from(now);
  if (old_leader == old_id) roster_.leader = new_id;

  // In mid-rebalance the leader may be assigning to the old id, so that must start again.
  if (phase_ != Phase::stable || elect_protocol() != roster_.protocol) {
    member.join_answer = std::move(answer);
    return rebalance(now);
  }

  if (has(Stage::durable_groups)) save();
  protocol::JoinGroupResponse response = join_response_for(new_id);
  if (join.can_skip_assignment) {
    response.skip_assignment = roster_.leader == new_id;
  } else {
    // An old client that is told it leads would assign, and a stable group would ignore that. So it is not told.
    response.leader = old_leader;
    response.members.clear();
  }
  answer(response);
}

}  // namespace broker
