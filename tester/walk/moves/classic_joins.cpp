#include "tester/walk/moves/classic_joins.hpp"

#include "tester/walk/moves/classic_protocols.hpp"
#include "tester/walk/moves/classic_rounds.hpp"
#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester::walk {
namespace {

constexpr std::size_t most_classic_members = 4;
constexpr int first_join_version_that_needs_id = 4;
constexpr int first_join_version_with_instance = 5;

bool is_preparing(const ConsumingGroup& group) {
  return group.classic.state == ClassicGroup::State::preparing_rebalance;
}

int draw_join_version(const Walk& walk, Chooser& choose, const ClassicMember& member, int least = 0) {
  return walk.version(choose, "JoinGroup", 9, member.instance_id.empty() ? least : first_join_version_with_instance);
}

Json& send_join(Walk& walk, const ConsumingGroup& group, const ClassicMember& member, int version,
                const std::string& connection = "main") {
  Json body{{"GroupId", group.id},
            {"MemberId", member.id},
            {"SessionTimeoutMs", endless_timeout_ms},
            {"RebalanceTimeoutMs", endless_timeout_ms},
            {"ProtocolType", group.classic.protocol_type},
            {"Protocols", as_json(member.protocols)}};
  if (!member.instance_id.empty()) body["GroupInstanceId"] = member.instance_id;
  Json& step = ask_group_coordinator(walk, "JoinGroup", version, body, connection);
  step["header"] = {{"ClientId", member.client_id}};
  return step;
}

// Sends a JoinGroup that takes part in a round. It waits, unless it is the last.
Json& join_round(Walk& walk, ConsumingGroup& group, ClassicMember& member, int version) {
  ClassicGroup& classic = group.classic;
  classic.state = ClassicGroup::State::preparing_rebalance;
  classic.has_unread_metadata = true;
  member.has_join_arrived = false;
  member.waiting_join = walk.script.new_name("join");
  if (classic.have_all_joined()) {
    member.waiting_join.clear();
    Json& step = send_join(walk, group, member, version);
    take_join_reply(walk, group, member, step);
    complete_round(walk, group, &step);
    return step;
  }
  Json& step = send_join(walk, group, member, version, member.waiting_join);
  step["as"] = member.waiting_join;
  await_syncs(walk, classic);
  return step;
}

// A request on another connection could overtake the JoinGroup, so a Heartbeat first shows that it has arrived.
void wait_for_join(Walk& walk, const ConsumingGroup& group, ClassicMember& member, const ClassicSender& witness) {
  if (member.waiting_join.empty()) return;
  using protocol::ErrorCode;
  heartbeat_until(walk, group, witness,
                  witness.is_up_to_date ? ErrorCode::rebalance_in_progress : ErrorCode::fenced_instance_id);
  member.has_join_arrived = true;
  member.note_protocols_arrived();
}

void join_as_newcomer(Walk& walk, Chooser& choose, ConsumingGroup& group, const std::string& instance_id) {
  ClassicGroup& classic = group.classic;
  const bool is_first = classic.members.empty();
  // It would give a broker the choice of two leaders.
  if (classic.members.size() == most_classic_members || (!is_first && classic.leader.empty())) return;
  if (is_first) classic.protocol_type = choose.among({"consumer", "consumer", "connect"});
  ClassicMember newcomer{.client_id = walk.script.new_name("client-"), .instance_id = instance_id};
  offer_protocols(walk, choose, classic, newcomer, draw_protocols(walk, choose));

  // Without an id, it is seen to arrive only if it starts the round.
  const int least_version = is_preparing(group) ? first_join_version_that_needs_id : 0;
  const int version = choose.one_in(2) || least_version > 0 || !instance_id.empty()
                          ? draw_join_version(walk, choose, newcomer, least_version)
                          : first_join_version_that_needs_id - 1;
  // The id is used at once, since Kafka holds up a round for one that it has given out, and a broker need not.
  if (instance_id.empty() && version >= first_join_version_that_needs_id) {
    const std::string bound = walk.script.new_name("member");
    send_join(walk, group, newcomer, version)["bind"] = {{bound, "MemberId"}};
    newcomer.id = "$bound." + bound;
  }
  ClassicMember& member = classic.members.emplace_back(newcomer);
  join_round(walk, group, member, version);
  wait_for_join(walk, group, member,
                instance_id.empty() ? sender_for(classic, member.id.empty() ? classic.members.front() : member)
                                    : ClassicSender{.instance_id = instance_id});
  if (!group.stored) walk.groups.are_writes_in_flight = true;
}

void take_place_of(Walk& walk, Chooser& choose, ConsumingGroup& group, ClassicMember& member) {
  ClassicGroup& classic = group.classic;
  const ClassicMember before = classic.former_members.emplace_back(member);
  const int version = draw_join_version(walk, choose, member);
  offer_protocols(walk, choose, classic, member, choose.one_in(2) ? draw_protocols(walk, choose) : member.protocols);
  member.id.clear();
  if (classic.state == ClassicGroup::State::stable && classic.elected_protocol() == classic.protocol) {
    take_join_reply(walk, group, member, send_join(walk, group, member, version, Walk::connection(choose)));
    member.note_protocols_arrived();
    classic.has_unread_metadata = true;
    group.stored = classic;
    return;
  }
  group.stored.reset();  // a broker may put the new id into what it has stored
  join_round(walk, group, member, version);
  if (!before.waiting_join.empty()) expect_reply(walk, before.waiting_join);
  wait_for_join(walk, group, member,
                {.member_id = before.id.empty() ? stranger_id : before.id, .instance_id = member.instance_id});
}

// Gives the step of the JoinGroup.
Json& rejoin(Walk& walk, Chooser& choose, ConsumingGroup& group, ClassicMember& member) {
  ClassicGroup& classic = group.classic;
  const int version = draw_join_version(walk, choose, member);
  // After a restart, a broker that has kept only one of its protocols would see news in the same list.
  const bool has_news = choose.one_in(3) || member.surely_knows != member.may_know;
  const bool asks_for_round = classic.state == ClassicGroup::State::stable && member.client_id == classic.leader;
  if (!has_news && !asks_for_round && !is_preparing(group)) {
    Json& step = send_join(walk, group, member, version, Walk::connection(choose));
    take_join_reply(walk, group, member, step);
    return step;
  }
  OfferedProtocols wish = member.protocols;
  if (has_news) wish.back() = draw_protocol(walk, choose, wish.back().name);
  if (has_news && choose.one_in(2)) wish = draw_protocols(walk, choose);
  if (has_news && choose.one_in(2) && member.protocols.size() > 1)
    wish.assign(member.protocols.rbegin(), member.protocols.rend());
  offer_protocols(walk, choose, classic, member, wish);
  const bool starts_round = !is_preparing(group);
  Json& step = join_round(walk, group, member, version);
  if (starts_round) wait_for_join(walk, group, member, sender_for(classic, member));
  return step;
}

}  // namespace

void join_classic_group(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  const std::string instance_id = choose.one_in(2) && walk.teaches("static-members") ? draw_instance_id(choose) : "";
  if (!give_type(walk, group, ConsumingGroup::Type::classic)) return;
  if (ClassicMember* member = group.classic.with_instance_id(instance_id)) {
    take_place_of(walk, choose, group, *member);
  } else {
    join_as_newcomer(walk, choose, group, instance_id);
  }
}

void rejoin_classic_group(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  if (group.classic.members.empty()) return;
  ClassicMember& member = group.classic.members[choose.below(group.classic.members.size())];
  if (member.waiting_join.empty()) {
    rejoin(walk, choose, group, member);
  } else if (choose.one_in(2) && member.has_join_arrived && !member.id.empty()) {
    walk.script.add({{"disconnect", member.waiting_join}, {"note", "it gives up waiting, and tries again"}});
    join_round(walk, group, member, draw_join_version(walk, choose, member));
  } else {
    expect_silence(walk, member.waiting_join);
  }
}

void gather_members(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  for (ClassicMember& member : group.classic.members) {
    if (is_preparing(group) && member.waiting_join.empty()) rejoin(walk, choose, group, member);
  }
}

void let_member_expire(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  std::vector<ClassicMember*> missing;
  for (ClassicMember& member : group.classic.members) {
    if (member.waiting_join.empty() || !member.has_join_arrived) missing.push_back(&member);
  }
  if (!is_preparing(group) || missing.size() != 1 || !group.classic.may_lose(*missing[0])) return;
  ClassicMember& member = *missing[0];
  rejoin(walk, choose, group, member)["body"]["SessionTimeoutMs"] = shortest_session_ms;
  ClassicSender no_sign_of_life = sender_for(group.classic, member);
  no_sign_of_life.generation = -1;
  heartbeat_until(walk, group, no_sign_of_life, protocol::ErrorCode::unknown_member_id);
  note_removed(walk, group.classic, std::string(member.client_id));
  rebalance_after_removal(walk, group);
  walk.groups.are_writes_in_flight = true;
}

void join_in_vain(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  const ClassicGroup& classic = group.classic;
  if (classic.generations.empty()) return;
  const int version = walk.version(choose, "JoinGroup", 9);
  const ClassicSender sender = draw_classic_sender(walk, choose, group, version >= first_join_version_with_instance);
  ClassicMember joiner{.client_id = "intruder", .id = sender.member_id, .instance_id = sender.instance_id};
  joiner.protocols = {draw_protocol(walk, choose, classic.protocol)};
  if (sender.member == nullptr) {
    if (classic.all_surely_know(classic.protocol)) send_join(walk, group, joiner, version);
    return;
  }

  if (choose.one_in(2)) joiner.id.clear();
  OfferedProtocols unshared = draw_protocols(walk, choose);
  std::erase_if(unshared, [&](const OfferedProtocol& offered) {
    return std::ranges::all_of(classic.members, [&](const ClassicMember& other) {
      return &other == sender.member || other.may_know.contains(offered.name);
    });
  });
  const Json faults[] = {{{"Protocols", as_json(unshared)}},
                         {{"ProtocolType", "other"}},
                         {{"SessionTimeoutMs", choose.among({shortest_session_ms - 1, 1'800'001})}}};
  send_join(walk, group, joiner, version)["body"].update(faults[choose.among({0, 0, 1, 2})]);
}

}  // namespace tester::walk
