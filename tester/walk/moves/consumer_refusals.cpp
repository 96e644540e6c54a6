#include "tester/walk/moves/consumer_refusals.hpp"

#include "tester/walk/moves/consumer_heartbeats.hpp"
#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/senders.hpp"

namespace tester::walk {
namespace {

// Each of these lists the ways to spoil a request that would pass. A fault is the fields that it replaces.
std::vector<Json> faults_of_join(const Walk& walk, const ConsumerGroup& group) {
  std::vector<Json> faults{{{"ServerAssignor", "sticky"}},
                           {{"RebalanceTimeoutMs", -1}},
                           {{"SubscribedTopicNames", nullptr}},
                           {{"TopicPartitions", nullptr}},
                           {{"TopicPartitions", as_topic_partitions(PartitionsById{{"$id.a", 0}})}},
                           {{"MemberEpoch", -3}},
                           {{"MemberEpoch", 1}},
                           {{"MemberEpoch", -1}}};
  if (!walk.teaches("consumer-protocol")) return faults;
  faults.push_back({{"SubscribedTopicRegex", "log("}});
  for (const ConsumerMember& member : group.members) {
    if (member.instance_id.empty()) continue;
    faults.push_back({{"InstanceId", member.instance_id}, {"MemberEpoch", -2}});
    if (!member.has_stepped_out) faults.insert(faults.end(), 2, {{"InstanceId", member.instance_id}});
  }
  return faults;
}

std::vector<Json> faults_of_member(const Walk& walk, const ConsumerGroup& group, const ConsumerMember& member) {
  if (member.has_stepped_out) return {{{"InstanceId", member.instance_id}, {"TopicPartitions", nullptr}}};
  std::vector<Json> faults{{{"MemberEpoch", member.epochs.back() + "+1"}}, {{"ServerAssignor", "sticky"}}};
  if (member.epochs.size() >= 2) {
    const std::string& previous = member.epochs.rbegin()[1];
    PartitionsById too_many = member.held();
    if (member.revoking.empty()) too_many.emplace("$id.a", 99);
    faults.push_back({{"MemberEpoch", previous}, {"TopicPartitions", nullptr}});
    faults.push_back({{"MemberEpoch", previous}, {"TopicPartitions", as_topic_partitions(too_many)}});
  }
  if (member.epochs.size() >= 3) faults.insert(faults.end(), 2, {{"MemberEpoch", member.epochs.rbegin()[2]}});
  if (!walk.teaches("consumer-protocol")) return faults;
  faults.push_back({{"SubscribedTopicRegex", "log("}});
  faults.push_back({{"MemberEpoch", -2}});
  faults.push_back({{"InstanceId", "host-unknown"}});
  for (const ConsumerMember& other : group.members) {
    if (&other == &member || other.instance_id.empty()) continue;
    faults.push_back({{"InstanceId", other.instance_id}});
    faults.push_back({{"InstanceId", other.instance_id}, {"MemberEpoch", -1}});
  }
  return faults;
}

}  // namespace

void heartbeat_in_vain(Walk& walk, Chooser& choose) {
  ConsumingGroup& group = walk.groups.pick(choose);
  const ConsumerGroup& consumer = group.consumer;
  // Kafka may begin to convert a classic group before it finds the fault.
  if (group.type == ConsumingGroup::Type::classic) return;
  Json body{{"GroupId", group.id},
            {"MemberId", draw_unused_member_id(choose, consumer)},
            {"MemberEpoch", 0},
            {"RackId", "rack-refused"},
            {"RebalanceTimeoutMs", endless_timeout_ms},
            {"SubscribedTopicNames", just(walk.topics.pick(choose).name())},
            {"TopicPartitions", Json::array()}};
  if (choose.one_in(3) || consumer.members.empty()) {
    body.update(choose.among(faults_of_join(walk, consumer)));
  } else {
    const ConsumerMember& member = consumer.members[choose.below(consumer.members.size())];
    body.update({{"MemberId", member.id}, {"MemberEpoch", member.epochs.back()}});
    body.update(choose.among(faults_of_member(walk, consumer, member)));
  }
  ask_group_coordinator(walk, "ConsumerGroupHeartbeat", 1, body, Walk::connection(choose));
}

}  // namespace tester::walk
