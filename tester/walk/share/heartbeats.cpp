#include "tester/walk/share/heartbeats.hpp"

#include <fmt/format.h>

#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/share/rules.hpp"

namespace tester::walk::share {
namespace {

Json names_of(const std::set<Topic*>& topics) {
  Json names = Json::array();
  for (const Topic* topic : topics) names.push_back(topic->name());
  return names;
}

std::set<Topic*> draw_subscription(Walk& walk, Chooser& choose) {
  std::set<Topic*> topics;
  for (Chooser& entry : choose.some(2)) topics.insert(&walk.topics.pick(entry));
  return topics;
}

void raise_group_epoch(Group& group) {
  for (Member& member : group.members) {
    if (member.membership) member.membership->is_behind = true;
  }
}

bool lacks_partitions_of(const Group& group, Topic& topic) {
  return std::ranges::any_of(partitions_of(topic), [&](const auto& key) { return !group.partitions.contains(key); });
}

// What a heartbeat's reply shows once Kafka has caught up with the member's topics. Empty if it has already.
Json signs_of_assignment(Group& group, const Membership& own, const std::optional<PartitionIds>& assignment) {
  Json until = Json::object();
  const bool awaits_all = own.have_topics_changed && assignment;
  if (awaits_all) until["Assignment.TopicPartitions.Partitions"] = {{"count", assignment->size()}};
  for (Topic* topic : own.topics) {
    if (!topic->exists() || (!awaits_all && !lacks_partitions_of(group, *topic))) continue;
    until[fmt::format("Assignment.TopicPartitions[TopicId={}].Partitions", topic->id)] = {
        {"count", topic->logs.size()}};
    group.add_partitions_of(*topic);
  }
  return until;
}

// One that succeeds. `fields` are sent over the plainest heartbeat's, and `topics` are named if there are any.
Json& beat(Walk& walk, Group& group, Member& member, std::optional<std::set<Topic*>> topics,
           const Json& fields = Json::object()) {
  Membership& own = member.membership ? *member.membership : member.membership.emplace();
  if (topics && std::exchange(own.topics, *topics) != *topics) raise_group_epoch(group);
  const std::optional<PartitionIds> assignment = group.assignment_of(member);
  // A null assignment would not show whether Kafka has caught up.
  if (own.have_topics_changed && assignment && (assignment->empty() || !own.told || own.told == assignment))
    topics = own.topics;

  Json body = group.naming(member);
  body["MemberEpoch"] = own.epochs.empty() ? Json(0) : Json(own.epochs.back());
  if (topics) body["SubscribedTopicNames"] = names_of(*topics);
  body.update(fields);
  Json& step = ask_coordinator(walk, "ShareGroupHeartbeat", 1, body);
  const Json until = signs_of_assignment(group, own, assignment);
  if (!until.empty()) step["until"] = until;
  if (!assignment || (!own.told && !topics)) step["rules"] = just(any_assignment("Assignment"));
  const std::string epoch = walk.script.new_name("epoch");
  step["bind"] = {{epoch, "MemberEpoch"}};

  own.knows_previous_epoch = own.is_behind && until.empty() && !own.epochs.empty();
  if (!own.is_behind) own.epochs.pop_back();
  own.epochs.push_back("$bound." + epoch);
  own.told = assignment;
  own.is_behind = own.have_topics_changed = false;
  own.has_rack |= fields.contains("RackId");
  group.exists = true;
  return step;
}

}  // namespace

Json& ask_coordinator(Walk& walk, const std::string& api, int version, Json body) {
  if (!std::exchange(walk.share_groups.has_found_coordinator, true))
    walk.script.send("FindCoordinator", 6, {{"CoordinatorKeys", just("$group.a")}})["retry_on"] =
        errors_while_loading();
  Json& step = walk.script.send(api, version, std::move(body));
  step["retry_on"] = errors_while_loading();
  return step;
}

void send_heartbeat(Walk& walk, Chooser& choose) {
  enum Kind { plain, same_topics, other_topics, no_topics, joins_again, lost_reply };
  Group& group = walk.share_groups.pick(choose);
  Member& member = group.pick_member(choose);
  const Kind kind = choose.among({plain, plain, plain, plain, same_topics, other_topics, other_topics, no_topics,
                                  joins_again, lost_reply, lost_reply});
  std::optional<std::set<Topic*>> topics = draw_subscription(walk, choose);
  Json fields = Json::object();
  if (choose.one_in(5)) fields["RackId"] = choose.among({"$text.rack", "$text.shelf"});

  if (!member.membership && group.size() == walk.share_groups.max_size) {
    fields.update(group.naming(member));
    fields["SubscribedTopicNames"] = names_of(*topics);
    ask_coordinator(walk, "ShareGroupHeartbeat", 1, fields);
    return;
  }
  if (const std::optional<Membership>& own = member.membership) {
    if (kind == plain) topics.reset();
    if (kind == same_topics || kind == lost_reply) topics = own->topics;
    if (kind == no_topics) topics.emplace();
    if (kind == joins_again) fields["MemberEpoch"] = 0;
    if (kind == lost_reply && own->knows_previous_epoch && !own->have_topics_changed)
      fields["MemberEpoch"] = own->epochs.end()[-2];
  }
  Json& step = beat(walk, group, member, topics, fields);
  if (choose.one_in(4)) step["header"] = {{"ClientId", "$text.client"}};
}

// It brings topics and a rack, which must not be taken.
void send_bad_heartbeat(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  const Member& member = group.pick_member(choose);
  std::vector<Json> faults;
  if (const std::optional<Membership>& own = member.membership) {
    faults.push_back({{"MemberEpoch", own->epochs.back() + "+1"}});
    if (own->epochs.size() > 2) faults.insert(faults.end(), 3, {{"MemberEpoch", own->epochs.end()[-3]}});
  } else if (group.size() < walk.share_groups.max_size) {
    faults = {{{"MemberEpoch", 1}}, {{"MemberEpoch", -1}}};
  }
  faults.push_back(choose.among<Json>({{{"RackId", ""}}, {{"MemberEpoch", -2}}, {{"SubscribedTopicNames", nullptr}}}));
  Json body = group.naming(member);
  body.update({{"RackId", "$text.refused"}, {"SubscribedTopicNames", names_of(draw_subscription(walk, choose))}});
  body.update(choose.among(faults));
  ask_coordinator(walk, "ShareGroupHeartbeat", 1, body);
}

void leave_group(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  leave(walk, group, group.pick_member(choose));
}

void describe_groups(Walk& walk, Chooser& choose) {
  Json ids = Json::array();
  Json until = Json::object();
  bool is_told_known = true;
  bool are_racks_known = true;
  const std::int32_t left_out = choose.among({-1, -1, 0, 1});
  for (std::int32_t at = 0; at < std::ssize(walk.share_groups.all); ++at) {
    if (at == left_out) continue;
    const Group& group = walk.share_groups.all[at];
    ids.push_back(group.id());
    for (const Member& member : group.members) {
      if (!member.membership) continue;
      is_told_known &= member.membership->told.has_value();
      are_racks_known &= !member.membership->may_have_lost_rack;
      // The numbers are the broker's choice, so only a condition can hold it to those that it gave.
      until[fmt::format("Groups[GroupId={}].Members[MemberId={}].MemberEpoch", group.id(), member.id)] =
          member.membership->epochs.back();
    }
  }
  if (choose.one_in(6)) ids.insert(ids.begin(), choose.among({"$group.unknown", ""}));
  Json& step = ask_coordinator(walk, "ShareGroupDescribe", 1, {{"GroupIds", ids}});
  if (choose.one_in(3) && !until.empty()) step["until"] = until;
  if (!is_told_known) step["rules"].push_back(any_assignment("Groups.Members.Assignment"));
  if (!are_racks_known) step["rules"].push_back(ignoring("Groups.Members.RackId", "A restart may lose a rack."));
}

void subscribe(Walk& walk, Group& group, Member& member, Topic& topic) {
  if (!member.membership && group.size() == walk.share_groups.max_size) return;
  std::set<Topic*> topics = member.membership.value_or(Membership()).topics;
  topics.insert(&topic);
  beat(walk, group, member, topics);
}

void leave(Walk& walk, Group& group, Member& member) {
  if (!member.membership) return;
  Json body = group.naming(member);
  body["MemberEpoch"] = -1;
  ask_coordinator(walk, "ShareGroupHeartbeat", 1, body);
  member.membership.reset();
  raise_group_epoch(group);
}

void follow_topics(Walk& walk, Group& group) {
  const auto is_gone = [](const PartitionId& key) { return key.log() == nullptr; };
  std::erase_if(group.partitions, [&](const auto& entry) { return is_gone(entry.first); });
  for (Member& member : group.members) {
    if (std::optional<Session>& session = member.session)
      std::ranges::copy_if(session->partitions, std::inserter(session->deleted, session->deleted.end()), is_gone);
    if (!member.membership) continue;
    Membership& own = *member.membership;
    own.have_topics_changed = true;
    if (own.told && std::ranges::any_of(*own.told, is_gone)) own.told.reset();
  }
  // Only a topic's one subscriber is sure to be told of its new partitions, so the others leave.
  for (Topic& topic : walk.topics.all()) {
    while (lacks_partitions_of(group, topic) && group.subscribers_of(topic).size() > 1)
      leave(walk, group, *group.subscribers_of(topic).back());
  }
  for (Topic& topic : walk.topics.all()) {
    for (Member* member : group.subscribers_of(topic)) {
      if (lacks_partitions_of(group, topic)) beat(walk, group, *member, std::nullopt);
    }
  }
}

}  // namespace tester::walk::share
