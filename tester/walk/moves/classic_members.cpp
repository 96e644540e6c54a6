#include "tester/walk/moves/classic_members.hpp"

#include <fmt/format.h>

#include "tester/walk/moves/classic_joins.hpp"
#include "tester/walk/moves/classic_rounds.hpp"
#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester::walk {
namespace {

constexpr int first_version_with_instance = 3;  // of SyncGroup, Heartbeat and LeaveGroup alike

// Followers bring assignments too, which must be ignored. No two are alike.
Json draw_sync(Walk& walk, Chooser& choose, const ConsumingGroup& group, const ClassicSender& sender) {
  Json body = body_from(group, sender);
  body.update({{"ProtocolType", group.classic.protocol_type}, {"ProtocolName", group.classic.protocol}});
  Json& assignments = body["Assignments"] = Json::array();
  const auto assign_to = [&](const std::string& member_id) {
    const std::string bytes = fmt::format("{:04x}{:02x}", walk.script.size(), assignments.size());
    assignments.insert(assignments.begin(), Json{{"MemberId", member_id}, {"Assignment", bytes}});
  };
  for (const ClassicMember& member : group.classic.members) {
    if (!choose.one_in(5) && !member.id.empty()) assign_to(member.id);
  }
  if (choose.one_in(5)) assign_to(stranger_id);
  return body;
}

void note_assigned(Walk& walk, ConsumingGroup& group) {
  await_syncs(walk, group.classic);
  group.classic.state = ClassicGroup::State::stable;
  group.stored = group.classic;
}

// Kafka removes all that a request names before it looks at the round, and a broker may look after each. So no entry
// follows one that completes the round.
bool is_round_complete(const ClassicGroup& group) { return !group.members.empty() && group.have_all_joined(); }

// False if a broker would then have a choice.
bool remove_from(ClassicGroup& rest, const ClassicMember& member) {
  if (!rest.may_lose(member)) return false;
  ClassicGroup after = rest;
  std::erase_if(after.members, [&](const ClassicMember& each) { return each.client_id == member.client_id; });
  if (is_round_complete(after) && !after.elected_protocol()) return false;
  rest = std::move(after);
  return true;
}

}  // namespace

void sync_classic_group(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  ClassicGroup& classic = group.classic;
  if (classic.generations.empty()) return;
  const int version = walk.version(choose, "SyncGroup", 5);
  const ClassicSender sender = draw_classic_sender(walk, choose, group, version >= first_version_with_instance);
  Json body = draw_sync(walk, choose, group, sender);
  const bool misnames_protocol = choose.one_in(8) && version >= 5;
  if (misnames_protocol) {
    const char* field = choose.among({"ProtocolName", "ProtocolType"});
    body[field] = choose.among<Json>({"other", nullptr});
  }

  const bool counts =
      sender.is_up_to_date && !misnames_protocol && classic.state == ClassicGroup::State::completing_rebalance;
  if (!counts || sender.member->client_id == classic.leader) {
    ask_group_coordinator(walk, "SyncGroup", version, body, Walk::connection(choose));
    if (counts) note_assigned(walk, group);
    return;
  }
  // Nothing shows that it has arrived. With the instance id, it is fenced whether it is early or late.
  if (sender.instance_id != sender.member->instance_id) return;
  std::string& label = sender.member->waiting_sync;
  if (label.empty()) {
    label = walk.script.new_name("sync");
    ask_group_coordinator(walk, "SyncGroup", version, body, label)["as"] = label;
  }
  expect_silence(walk, label);
}

void hand_out_assignments(Walk& walk, Chooser& choose) {
  for (ConsumingGroup& group : walk.groups.pool) {
    ClassicGroup& classic = group.classic;
    if (classic.state != ClassicGroup::State::completing_rebalance) continue;
    const ClassicSender leader = sender_for(classic, *classic.with_client_id(classic.leader));
    ask_group_coordinator(walk, "SyncGroup", 5, draw_sync(walk, choose, group, leader));
    note_assigned(walk, group);
  }
}

void send_classic_heartbeat(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  if (!choose.one_in(8) && group.classic.members.empty()) return;
  const int version = walk.version(choose, "Heartbeat", 4);
  const ClassicSender sender = draw_classic_sender(walk, choose, group, version >= first_version_with_instance);
  ask_group_coordinator(walk, "Heartbeat", version, body_from(group, sender), Walk::connection(choose));
}

void leave_classic_group(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  if (group.classic.generations.empty()) return;
  const int version = walk.version(choose, "LeaveGroup", 5);
  const bool has_list = version >= first_version_with_instance;
  ClassicGroup rest = group.classic;
  Json entries = Json::array();
  std::vector<std::string> leavers;
  for (Chooser& entry : choose.some(has_list ? 3 : 1)) {
    ClassicSender sender = draw_classic_sender(walk, entry, group, has_list);
    if (entry.one_in(3) && !sender.instance_id.empty()) {
      sender.member_id.clear();
      sender.member = group.classic.with_instance_id(sender.instance_id);
    }
    const Json named{{"MemberId", sender.member_id}, {"GroupInstanceId", null_if_empty(sender.instance_id)}};
    if (std::ranges::count(entries, named) > 0) continue;
    if (sender.member != nullptr && rest.with_client_id(sender.member->client_id) != nullptr) {
      if (is_round_complete(rest) || !remove_from(rest, *sender.member)) continue;
      leavers.push_back(sender.member->client_id);
    }
    entries.push_back(named);
  }
  if (entries.empty()) return;
  Json body{{"GroupId", group.id}};
  body.update(has_list ? Json{{"Members", entries}} : Json{{"MemberId", entries[0]["MemberId"]}});
  ask_group_coordinator(walk, "LeaveGroup", version, body, Walk::connection(choose));
  for (const std::string& client_id : leavers) note_removed(walk, group.classic, client_id);
  if (!leavers.empty()) rebalance_after_removal(walk, group);
}

void visit_as_classic_member(Walk& walk, Chooser& choose) {
  join_classic_group(walk, choose);
  for (ConsumingGroup& group : walk.groups.pool) {
    if (group.classic.members.empty()) continue;
    const ClassicMember member = group.classic.members.front();
    ask_group_coordinator(walk, "LeaveGroup", 2, {{"GroupId", group.id}, {"MemberId", member.id}});
    note_removed(walk, group.classic, member.client_id);
    rebalance_after_removal(walk, group);
  }
}

}  // namespace tester::walk
