#include "tester/walk/moves/consumer_heartbeats.hpp"

#include "tester/walk/moves/coordinator.hpp"

namespace tester::walk {
namespace {

Json& send_in_name_of(Walk& walk, const ConsumingGroup& group, const ConsumerMember& member, const Json& fields,
                      const Owned& owned, int version) {
  Json body{{"GroupId", group.id}, {"MemberId", member.id}, {"MemberEpoch", 0}};
  if (!member.epochs.empty()) body["MemberEpoch"] = member.epochs.back();
  body.update(fields);
  if (owned) body["TopicPartitions"] = as_topic_partitions(owned);
  Json& step = ask_group_coordinator(walk, "ConsumerGroupHeartbeat", version, body);
  step["header"] = {{"ClientId", member.client_id}};
  return step;
}

}  // namespace

Json rule_for_epochs(const Json& fields, const ConsumingGroup* group) {
  Json rule{{"field", fields},
            {"is", group == nullptr ? "chosen" : "bound"},
            {"except", {-2, -1, 0}},
            {"min", 1},
            {"reason", "Each group counts its own epochs, in steps that the broker chooses."}};
  if (group != nullptr) rule["kind"] = group->series + "_epoch";
  return rule;
}

Json as_topic_names(const ConsumerMember& member) {
  Json names = Json::array();
  for (const Topic* topic : member.named) names.push_back(topic->name());
  return names;
}

Json as_topic_partitions(const Owned& owned) {
  if (!owned) return nullptr;
  Json topics = Json::array();
  for (const auto& [topic_id, index] : *owned) entry_with(topics, "TopicId", topic_id)["Partitions"].push_back(index);
  return topics;
}

Json& send_accepted_heartbeat(Walk& walk, ConsumingGroup& group, ConsumerMember& member, const Json& fields,
                              const Owned& owned, int version) {
  Json& step = send_in_name_of(walk, group, member, fields, owned, version);
  step["rules"] = just(rule_for_epochs("MemberEpoch", &group));
  if (group.consumer.reconcile(member, owned) || member.epochs.empty()) {
    const std::string bound = walk.script.new_name("epoch");
    step["bind"][bound] = "MemberEpoch";
    member.epochs.push_back("$bound." + bound);
  }
  return step;
}

void heartbeat_until_matched(Walk& walk, ConsumingGroup& group, ConsumerMember& member) {
  // A heartbeat with every field is always told the assignment, and one that owns nothing never has to revoke.
  const Json fields{{"RebalanceTimeoutMs", endless_timeout_ms}, {"SubscribedTopicRegex", member.regex}};
  Json& step = send_in_name_of(walk, group, member, fields, PartitionsById(), 1);
  group.consumer.reconcile(member, PartitionsById());
  step["until"] = {{"Assignment.TopicPartitions.Partitions", {{"count", member.assigned.size()}}}};
  step["rules"] = just(rule_for_epochs("MemberEpoch", nullptr));
  // Each attempt binds the epoch for the next.
  member.epochs = {member.epochs.back()};
  step["bind"][member.epochs[0].substr(std::string_view("$bound.").size())] = "MemberEpoch";
  member.may_use_previous_epoch = false;
  group.series = walk.script.new_name("series_");
}

bool bring_target_up_to_date(Walk& walk, ConsumingGroup& group) {
  const std::vector<ConsumerMember*> active = group.consumer.active_members();
  if (group.consumer.is_target_stale && !active.empty())
    send_accepted_heartbeat(walk, group, *active.back(), Json::object(), std::nullopt);
  return !group.consumer.is_target_stale;
}

}  // namespace tester::walk
