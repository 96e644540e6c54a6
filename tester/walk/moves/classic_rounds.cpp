#include "tester/walk/moves/classic_rounds.hpp"

#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester::walk {

void take_join_reply(Walk& walk, const ConsumingGroup& group, ClassicMember& member, Json& step) {
  step["rules"] = just({{"field", "GenerationId"},
                        {"is", "bound"},
                        {"kind", group.series + "_generation"},
                        {"min", 1},
                        {"reason", "Each group counts its own generations, in steps that the broker chooses."}});
  if (!member.id.empty()) return;
  const std::string bound = walk.script.new_name("member");
  step["bind"][bound] = "MemberId";
  member.id = "$bound." + bound;
}

void await_syncs(Walk& walk, ClassicGroup& group) {
  for (ClassicMember& member : group.members) {
    if (!member.waiting_sync.empty()) expect_reply(walk, std::exchange(member.waiting_sync, ""));
  }
}

void complete_round(Walk& walk, ConsumingGroup& group, Json* last_join) {
  ClassicGroup& classic = group.classic;
  Json* reply = last_join;
  for (ClassicMember& member : classic.members) {
    member.note_protocols_arrived();
    if (member.waiting_join.empty()) continue;
    reply = &expect_reply(walk, std::exchange(member.waiting_join, ""));
    take_join_reply(walk, group, member, *reply);
  }
  const std::string bound = walk.script.new_name("generation");
  (*reply)["bind"][bound] = "GenerationId";
  classic.generations.push_back("$bound." + bound);
  classic.state = ClassicGroup::State::completing_rebalance;
  classic.protocol = classic.elected_protocol().value_or("");
  classic.has_unread_metadata = false;
  if (classic.leader.empty()) classic.leader = classic.members.front().client_id;
}

void note_removed(Walk& walk, ClassicGroup& group, const std::string& client_id) {
  const ClassicMember member = *group.with_client_id(client_id);
  if (!member.waiting_join.empty()) expect_reply(walk, member.waiting_join);
  // The lessons do not say what becomes of it.
  if (!member.waiting_sync.empty()) walk.script.add({{"disconnect", member.waiting_sync}});
  if (group.leader == client_id) group.leader.clear();
  group.former_members.push_back(member);
  std::erase_if(group.members, [&](const ClassicMember& each) { return each.client_id == client_id; });
}

void rebalance_after_removal(Walk& walk, ConsumingGroup& group) {
  ClassicGroup& classic = group.classic;
  classic.has_unread_metadata = !classic.members.empty();
  if (classic.members.empty()) {
    classic.state = ClassicGroup::State::empty;
    group.stored = classic;
    return;
  }
  classic.state = ClassicGroup::State::preparing_rebalance;
  await_syncs(walk, classic);
  if (classic.have_all_joined()) complete_round(walk, group);
}

void heartbeat_until(Walk& walk, const ConsumingGroup& group, const ClassicSender& sender, protocol::ErrorCode error) {
  ask_group_coordinator(walk, "Heartbeat", 4,
                        body_from(group, sender))["until"] = {{"ErrorCode", static_cast<int>(error)}};
}

}  // namespace tester::walk
