#include "tester/walk/moves/consumers.hpp"

#include "tester/walk/moves/consumer_heartbeats.hpp"
#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/senders.hpp"

namespace tester::walk {
namespace {

constexpr std::size_t most_consumers = 3;

// Null if there is none.
ConsumerMember* pick_consumer(Chooser& choose, ConsumingGroup& group) {
  const std::vector<ConsumerMember*> active = group.consumer.active_members();
  return active.empty() ? nullptr : choose.among(active);
}

// A topic that its regex matches must exist already, or nothing would show when Kafka has matched it.
std::set<const Topic*> draw_topic_names(Walk& walk, Chooser& choose, const ConsumerGroup& group,
                                        const ConsumerMember& member) {
  std::set<const Topic*> named;
  for (Chooser& entry : choose.some(3)) {
    const Topic& topic = walk.topics.pick(entry);
    if (!group.is_taken(topic, member) && (topic.exists() || !member.matched.contains(&topic))) named.insert(&topic);
  }
  return named;
}

Owned draw_owned(Chooser& choose, const ConsumerMember& member) {
  PartitionsById nearly_let_go = member.assigned;
  if (!member.revoking.empty()) nearly_let_go.insert(*member.revoking.rbegin());
  return choose.among<Owned>(
      {std::nullopt, member.assigned, member.assigned, member.held(), nearly_let_go, PartitionsById()});
}

// All that it has said of itself, as in a join.
Json full_profile(const ConsumerMember& member) {
  Json fields{{"RebalanceTimeoutMs", endless_timeout_ms}, {"SubscribedTopicNames", as_topic_names(member)}};
  if (!member.instance_id.empty()) fields["InstanceId"] = member.instance_id;
  if (!member.assignor.empty()) fields["ServerAssignor"] = member.assignor;
  if (!member.regex.empty()) fields["SubscribedTopicRegex"] = member.regex;
  return fields;
}

int draw_heartbeat_version(const Walk& walk, Chooser& choose, const ConsumerMember& member) {
  return walk.version(choose, "ConsumerGroupHeartbeat", 1, member.regex.empty() ? 0 : 1);
}

std::string draw_rack(Chooser& choose) { return choose.among({"rack-1", "rack-2", "rack-3"}); }

}  // namespace

void prepare_for_consumers(Walk& walk) {
  prepare_for_members(walk);
  walk.script.group_configs["b"] = {{"consumer.heartbeat.interval.ms", 7'000}};
  walk.script.rules.push_back({{"api", "ConsumerGroupHeartbeat"},
                               {"field", "HeartbeatIntervalMs"},
                               {"when", {{"ErrorCode", 0}, {"MemberEpoch", {{"not", {{"one_of", {-2, -1}}}}}}}},
                               {"is", "exact"},
                               {"reason", "A group's config sets the interval, and otherwise the default does."}});
}

void join_consumer_group(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  std::vector<ConsumerMember>& members = group.consumer.members;
  const std::string id = draw_unused_member_id(choose, group.consumer);
  const std::string instance_id = choose.one_in(2) && walk.teaches("consumer-protocol") ? draw_instance_id(choose) : "";
  auto member = std::ranges::find_if(members, &ConsumerMember::has_stepped_out);
  const bool is_back = !choose.one_in(4) && member != members.end();
  if (!is_back) {
    ConsumerMember newcomer{.instance_id = instance_id};
    newcomer.named = draw_topic_names(walk, choose, group.consumer, newcomer);
    if (choose.one_in(3) && walk.teaches("consumer-protocol")) newcomer.assignor = choose.among({"range", "uniform"});
    // Kafka raises the epoch for a newcomer's subscription, and so not for one that has none.
    if (newcomer.named.empty() || members.size() == most_consumers) return;
    if (!instance_id.empty() && std::ranges::count(members, instance_id, &ConsumerMember::instance_id) > 0) return;
    if (!give_type(walk, group, ConsumingGroup::Type::consumer)) return;
    member = members.insert(members.end(), newcomer);
    if (!group.consumer.assignor()) member->assignor.clear();
    group.consumer.raise_epoch();
  } else if (choose.one_in(3)) {
    const std::set<const Topic*> named = draw_topic_names(walk, choose, group.consumer, *member);
    if (std::exchange(member->named, named) != named) group.consumer.raise_epoch();
  }

  const int version = draw_heartbeat_version(walk, choose, *member);
  member->id = choose.one_in(2) && version == 0 ? "" : id;
  member->client_id = walk.script.new_name("client-");
  member->has_stepped_out = member->may_use_previous_epoch = false;
  member->epochs.clear();
  Json fields = full_profile(*member);
  // The lessons do not say whether a successor that names no rack has that of the member before.
  if (choose.one_in(3) || is_back) fields["RackId"] = draw_rack(choose);
  Json& step = send_accepted_heartbeat(walk, group, *member, fields, PartitionsById(), version);
  if (!member->id.empty()) return;
  const std::string bound = walk.script.new_name("member");
  step["bind"][bound] = "MemberId";
  member->id = "$bound." + bound;
}

void send_consumer_heartbeat(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  ConsumerMember* member = pick_consumer(choose, group);
  if (member == nullptr) return;
  Owned owned = draw_owned(choose, *member);
  Json fields = choose.one_in(3) ? full_profile(*member) : Json::object();
  if (fields.contains("SubscribedTopicNames") && choose.one_in(2)) std::ranges::reverse(fields["SubscribedTopicNames"]);
  if (choose.one_in(8)) fields["RackId"] = draw_rack(choose);
  if (choose.one_in(3) && member->may_use_previous_epoch) {
    fields["MemberEpoch"] = member->epochs.rbegin()[1];
    owned = choose.one_in(2) ? PartitionsById() : member->assigned;
  } else if (choose.one_in(8) && member->instance_id.empty()) {
    fields = full_profile(*member);
    fields["MemberEpoch"] = 0;
    owned = PartitionsById();
  }
  send_accepted_heartbeat(walk, group, *member, fields, owned, draw_heartbeat_version(walk, choose, *member));
}

void change_subscription(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  ConsumerMember* member = pick_consumer(choose, group);
  if (member == nullptr) return;
  Owned owned = draw_owned(choose, *member);
  // Kafka takes a dropped topic away even from a member that is still revoking, and a broker need not.
  if (may_still_own(owned, member->revoking)) owned = member->assigned;
  std::set<const Topic*> named = draw_topic_names(walk, choose, group.consumer, *member);
  if (choose.one_in(3)) named.insert(member->named.begin(), member->named.end());
  if (choose.one_in(10)) named.clear();
  if (std::exchange(member->named, named) != named) group.consumer.raise_epoch();
  send_accepted_heartbeat(walk, group, *member, {{"SubscribedTopicNames", as_topic_names(*member)}}, owned,
                          draw_heartbeat_version(walk, choose, *member));
}

void change_regex(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  ConsumerGroup& consumer = group.consumer;
  if (ConsumerMember* member = consumer.member_with_regex()) {
    if (member->has_stepped_out) return;
    member->regex.clear();
    member->matched.clear();
    consumer.raise_epoch();
    send_accepted_heartbeat(walk, group, *member, {{"SubscribedTopicRegex", ""}}, member->assigned);
    return;
  }

  ConsumerMember* member = pick_consumer(choose, group);
  // Each with the symbols of the topics that it matches, under the names that `prepare_for_members` gives them.
  const auto [regex, symbols] = choose.among<std::pair<std::string, std::string>>(
      {{"log", "a"}, {"log1+", "bd"}, {"log|log-1", "ac"}, {"log(1|-1)", "bc"}, {"log[0-9][0-9]", "d"}});
  std::set<const Topic*> matched;
  bool brings_partition = false;
  for (const Topic& topic : walk.topics.all()) {
    if (symbols.find(topic.symbol) == std::string::npos) continue;
    if (member == nullptr || consumer.is_taken(topic, *member)) return;
    if (member->named.contains(&topic) && !topic.exists()) return;
    brings_partition |= topic.exists() && !member->named.contains(&topic) && !consumer.is_held({topic.id, 0});
    matched.insert(&topic);
  }
  if (!brings_partition) return;
  member->regex = regex;
  member->matched = matched;
  consumer.raise_epoch();
  heartbeat_until_matched(walk, group, *member);
}

void change_assignor(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  ConsumerMember* member = pick_consumer(choose, group);
  if (member == nullptr) return;
  const std::string other = group.consumer.assignor() == "range" ? "uniform" : "range";
  const std::string own = std::exchange(member->assignor, other);
  // A vote that does not change the group's assignor may raise the epoch, or not.
  if (group.consumer.assignor() != other) {
    member->assignor = own;
    return;
  }
  group.consumer.raise_epoch();
  send_accepted_heartbeat(walk, group, *member, {{"ServerAssignor", other}}, member->assigned);
}

void leave_consumer_group(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  std::vector<ConsumerMember>& members = group.consumer.members;
  if (members.empty()) return;
  // One that is in the middle of giving partitions up has the most to leave behind.
  auto member = std::ranges::find_if(members, [](const ConsumerMember& each) { return !each.revoking.empty(); });
  if (choose.one_in(3) || member == members.end()) member = members.begin() + choose.below(members.size());
  const bool steps_out = !choose.one_in(3) && !member->instance_id.empty() && !member->has_stepped_out;
  ConsumerGroup rest = group.consumer;
  rest.members.erase(rest.members.begin() + (member - members.begin()));
  if (!steps_out && !rest.assignor()) return;
  ask_group_coordinator(walk, "ConsumerGroupHeartbeat", walk.version(choose, "ConsumerGroupHeartbeat", 1),
                        {{"GroupId", group.id},
                         {"MemberId", member->id},
                         {"MemberEpoch", steps_out ? -2 : -1},
                         {"InstanceId", null_if_empty(member->instance_id)}});
  if (steps_out) {
    member->has_stepped_out = true;
    member->revoking.clear();
  } else {
    members.erase(member);
    group.consumer.raise_epoch();
  }
}

}  // namespace tester::walk
