#include "tester/walk/moves/group_administration.hpp"

#include "tester/walk/moves/consumer_heartbeats.hpp"
#include "tester/walk/moves/coordinator.hpp"

namespace tester::walk {
namespace {

using GroupList = std::vector<ConsumingGroup*>;

GroupList draw_distinct_groups(Walk& walk, Chooser& choose) {
  GroupList groups;
  for (Chooser& entry : choose.some(3)) {
    ConsumingGroup* group = &walk.groups.pick(entry);
    if (std::ranges::count(groups, group) == 0) groups.push_back(group);
  }
  return groups;
}

Json ids_of_groups(const GroupList& groups) {
  Json ids = Json::array();
  for (const ConsumingGroup* group : groups) ids.push_back(group->id);
  return ids;
}

Json draw_filter(Chooser& choose, const std::vector<std::string>& words) {
  Json filter = Json::array();
  for (Chooser& entry : choose.some(3)) filter.push_back(entry.among(words));
  return choose.one_in(2) ? filter : Json::array();
}

// The lessons do not say how to show a partition whose topic has no name any more.
bool holds_deleted_partition(Walk& walk, const ConsumerGroup& group) {
  PartitionsById held;
  for (const ConsumerMember& member : group.members) held.merge(member.held());
  for (const Topic& topic : walk.topics.all()) {
    for (const PartitionById& partition : partitions_by_id(topic)) held.erase(partition);
  }
  return !held.empty();
}

void send_consumer_group_describe(Walk& walk, GroupList groups, int version) {
  std::erase_if(groups, [&](ConsumingGroup* group) {
    return !bring_target_up_to_date(walk, *group) || holds_deleted_partition(walk, group->consumer);
  });
  if (groups.empty()) return;
  GroupList with_epochs = groups;
  std::erase_if(with_epochs, [](const ConsumingGroup* group) { return group->consumer.members.empty(); });
  let_group_writes_land(walk);
  // A rule cannot tell one group's members from another's.
  const Json epochs = rule_for_epochs({"Groups.GroupEpoch", "Groups.AssignmentEpoch", "Groups.Members.MemberEpoch"},
                                      with_epochs.size() == 1 ? with_epochs[0] : nullptr);
  const Json without_members{{"field", {"Groups.GroupEpoch", "Groups.AssignmentEpoch", "Groups.AssignorName"}},
                             {"when", {{"GroupState", {{"not", {{"one_of", {"Stable", "Reconciling"}}}}}}}},
                             {"is", "ignored"},
                             {"reason", "A group without members has no assignment to speak of."}};
  ask_group_coordinator(walk, "ConsumerGroupDescribe", version, {{"GroupIds", ids_of_groups(groups)}})["rules"] =
      Json::array({epochs, without_members});
}

}  // namespace

void list_groups(Walk& walk, Chooser& choose) {
  for (ConsumingGroup& group : walk.groups.pool) {
    if (!bring_target_up_to_date(walk, group)) return;
  }
  const int version = walk.version(choose, "ListGroups", 5);
  const Json states = draw_filter(
      choose, {"Stable", "Empty", "EMPTY", "PreparingRebalance", "completingrebalance", "Reconciling", "Dead", "Odd"});
  const Json types = draw_filter(choose, {"classic", "Consumer", "CLASSIC", "odd"});
  Json body = Json::object();
  if (version >= 4) body["StatesFilter"] = states;
  if (version >= 5) body["TypesFilter"] = types;
  let_group_writes_land(walk);
  ask_group_coordinator(walk, "ListGroups", version, body, Walk::connection(choose));
}

void describe_classic_groups(Walk& walk, Chooser& choose) {
  const Json ids = ids_of_groups(draw_distinct_groups(walk, choose));
  const int version = walk.version(choose, "DescribeGroups", 6);
  let_group_writes_land(walk);
  ask_group_coordinator(walk, "DescribeGroups", version, {{"Groups", ids}}, Walk::connection(choose));
}

void describe_consumer_groups(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "ConsumerGroupDescribe", 1);
  send_consumer_group_describe(walk, draw_distinct_groups(walk, choose), version);
}

void describe_all_groups(Walk& walk, Chooser& /*choose*/) {
  GroupList others;
  for (ConsumingGroup& group : walk.groups.pool) {
    if (group.type == ConsumingGroup::Type::consumer) {
      send_consumer_group_describe(walk, {&group}, 1);
    } else {
      others.push_back(&group);
    }
  }
  let_group_writes_land(walk);
  if (!others.empty()) ask_group_coordinator(walk, "DescribeGroups", 6, {{"Groups", ids_of_groups(others)}});
}

void delete_consuming_groups(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "DeleteGroups", 3);
  Json ids = Json::array();
  for (Chooser& entry : choose.some(3)) {
    ConsumingGroup& group = walk.groups.pick(entry);
    ids.push_back(group.id);
    if (!group.has_members()) group = {.id = group.id};
  }
  ask_group_coordinator(walk, "DeleteGroups", version, {{"GroupsNames", ids}}, Walk::connection(choose));
}

}  // namespace tester::walk
