#include "tester/walk/share/operations.hpp"

#include "tester/walk/share/closing.hpp"
#include "tester/walk/share/heartbeats.hpp"
#include "tester/walk/share/rules.hpp"

namespace tester::walk::share {
namespace {

// A rule can tell a reply's partitions apart only by their index.
void allow_for_kafkas_state(const Group& group, const PartitionId& key, std::set<Json>& rules) {
  const auto found = group.partitions.find(key);
  if (found == group.partitions.end()) return;
  const std::optional<SharePartition>& state = found->second;
  const auto ignore = [&](const std::string& field, const std::string& reason) {
    Json rule = ignoring("Groups.Topics.Partitions." + field, reason);
    rule["when"] = {{"PartitionIndex", key.partition.index}};
    rules.insert(rule);
  };
  if (state && state->stored_start != state->start())
    ignore("StartOffset", "Kafka gives the start offset from before the last acknowledgement.");
  if (state && !state->stored_start) ignore("Lag", "Kafka knows no lag before the first acknowledgement.");
}

// Brokers differ in when a group comes to have the partitions that were added to its topic.
bool has_whole_topics(const Group& group) {
  std::map<const Topic*, std::size_t> counts;
  for (const auto& [key, state] : group.partitions) {
    if (key.log() != nullptr) ++counts[key.partition.topic];
  }
  return std::ranges::all_of(counts, [](const auto& each) { return each.second == each.first->logs.size(); });
}

// False if it still has members, so that the operator's request is refused.
bool try_to_empty(Walk& walk, Chooser& choose, Group& group) {
  const bool is_busy = std::ranges::any_of(group.members, &Member::is_waiting);
  if ((choose.one_in(4) || is_busy) && group.size() > 0) return false;
  for (Member& member : group.members) leave(walk, group, member);
  end_all_sessions(walk, choose, group);
  return true;
}

// A fetch that waits cannot be ended at will, so there is then no right way to change an empty group.
bool is_out_of_reach(const Group& group) {
  return group.size() == 0 && std::ranges::any_of(group.members, &Member::is_waiting);
}

}  // namespace

void describe_offsets(Walk& walk, Chooser& choose) {
  Json asked = Json::array();
  std::set<Json> rules;
  for (Chooser& entry : choose.some(2)) {
    const Group& group = walk.share_groups.pick(entry);
    Json& topics = entry_with(asked, "GroupId", group.id())["Topics"];
    if (!topics.is_null()) continue;
    PartitionIds keys;
    const bool may_list_all = has_whole_topics(group);
    if (entry.one_in(2) || !may_list_all) {
      for (Chooser& each : entry.some(3)) {
        const Partition partition = walk.topics.pick_partition(each);
        const PartitionId key{partition.topic->id, partition};
        if ((key.log() != nullptr || !partition.topic->exists()) && keys.insert(key).second)
          entry_with(topics, "TopicName", partition.topic->name())["Partitions"].push_back(partition.index);
      }
    }
    if (topics.is_null() && !may_list_all) return;
    if (topics.is_null()) {
      for (const auto& [key, state] : group.partitions) keys.insert(key);
    }
    for (const PartitionId& key : keys) allow_for_kafkas_state(group, key, rules);
  }
  Json& step = ask_coordinator(walk, "DescribeShareGroupOffsets", choose.one_in(6) ? 0 : 1, {{"Groups", asked}});
  if (!rules.empty()) step["rules"] = rules;
}

void alter_offsets(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  if (is_out_of_reach(group)) return;
  const bool is_taken = try_to_empty(walk, choose, group);
  Json topics = Json::array();
  PartitionIds named;
  for (Chooser& entry : choose.some(3)) {
    const Partition partition = walk.topics.pick_partition(entry);
    const PartitionId key{partition.topic->id, partition};
    // Kafka cannot delete a group that it has been told of a topic, but of none of that topic's partitions.
    const bool is_first_of_topic =
        std::ranges::none_of(named, [&](const PartitionId& each) { return each.partition.topic == partition.topic; });
    if (is_first_of_topic && partition.topic->exists() && key.log() == nullptr) continue;
    if (!named.insert(key).second) continue;
    const Log log = key.log() == nullptr ? Log() : *key.log();
    const std::int64_t start = log.start + entry.below(log.end() - log.start + 1);
    entry_with(topics, "TopicName", partition.topic->name())["Partitions"].push_back(
        {{"PartitionIndex", partition.index}, {"StartOffset", start}});
    if (is_taken && key.log() != nullptr) group.partitions[key].emplace(start).stored_start = start;
  }
  if (topics.empty()) return;
  ask_coordinator(walk, "AlterShareGroupOffsets", 0, {{"GroupId", group.id()}, {"Topics", topics}});
  group.exists = true;
}

void delete_offsets(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  if (is_out_of_reach(group)) return;
  const bool is_taken = try_to_empty(walk, choose, group);
  Json topics = Json::array();
  for (Chooser& entry : choose.some(2)) {
    const Topic& topic = walk.topics.pick(entry);
    entry_with(topics, "TopicName", topic.name());
    std::erase_if(group.partitions, [&](const auto& each) { return is_taken && each.first.partition.topic == &topic; });
  }
  ask_coordinator(walk, "DeleteShareGroupOffsets", 0, {{"GroupId", group.id()}, {"Topics", topics}});
}

void delete_groups(Walk& walk, Chooser& choose) {
  Json ids = Json::array();
  for (Chooser& entry : choose.some(2)) {
    Group& group = walk.share_groups.pick(entry);
    if (is_out_of_reach(group) || std::ranges::count(ids, Json(group.id())) > 0) continue;
    ids.push_back(group.id());
    if (!try_to_empty(walk, entry, group)) continue;
    group.partitions.clear();
    group.exists = false;
  }
  if (!ids.empty()) ask_coordinator(walk, "DeleteGroups", 2, {{"GroupsNames", ids}});
}

void use_other_group_apis(Walk& walk, Chooser& choose) {
  const Group& group = walk.share_groups.pick(choose);
  Topic& topic = walk.topics.pick(choose);
  const std::int32_t kind = choose.below(4);
  if (kind < 2 || !group.exists || !topic.exists()) {
    Json body = Json::object();
    if (kind == 1) body["StatesFilter"] = just(choose.among({"Stable", "Empty"}));
    ask_coordinator(walk, "ListGroups", 5, body);
  } else if (kind == 2) {
    const Json offsets{{"Name", topic.name()}, {"Partitions", just({{"PartitionIndex", 0}, {"CommittedOffset", 1}})}};
    ask_coordinator(walk, "OffsetCommit", 9, {{"GroupId", group.id()}, {"Topics", just(offsets)}});
  } else {
    ask_coordinator(walk, "JoinGroup", 3,
                    {{"GroupId", group.id()},
                     {"SessionTimeoutMs", 60'000},
                     {"RebalanceTimeoutMs", 60'000},
                     {"ProtocolType", "$text.kind"},
                     {"Protocols", just({{"Name", "$text.first"}, {"Metadata", "$bytes.wish"}})}});
  }
}

}  // namespace tester::walk::share
