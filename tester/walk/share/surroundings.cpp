#include "tester/walk/share/surroundings.hpp"

#include "tester/walk/moves/administration.hpp"
#include "tester/walk/moves/batches.hpp"
#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/moves/config_keys.hpp"
#include "tester/walk/share/heartbeats.hpp"
#include "tester/walk/share/waiting_fetches.hpp"

namespace tester::walk::share {
namespace {

constexpr int hour_ms = 3'600'000;
constexpr const char* offset_reset_key = "share.auto.offset.reset";
constexpr const char* delivery_limit_key = "share.delivery.count.limit";

// What a group has where it has no config of its own.
std::int32_t brokers_delivery_limit(const Walk& walk) {
  return walk.script.settings.value("group.share.delivery.count.limit", Policy().delivery_limit);
}

}  // namespace

void prepare_share_groups(Walk& walk) {
  walk.script.features["share.version"] = 1;
  walk.script.settings.update({{"group.share.assignment.interval.ms", 0},
                               {"group.share.max.session.timeout.ms", hour_ms},
                               {"group.share.max.record.lock.duration.ms", hour_ms}});
  int lock_ms = hour_ms;
  for (const Group& group : walk.share_groups.all) {
    walk.script.group_configs[group.symbol] = {{offset_reset_key, "earliest"},
                                               {"share.session.timeout.ms", hour_ms},
                                               {"share.record.lock.duration.ms", lock_ms}};
    lock_ms /= 2;
  }
  walk.script.rules.push_back({{"api", "ShareFetch"},
                               {"invariant", "share_deliveries"},
                               {"off", true},
                               {"reason", "Each fetch of a walk has one right answer, which is compared in full."}});
}

void seed_group_configs(Walk& walk, Chooser& choose) {
  Json& settings = walk.script.settings;
  if (choose.one_in(4)) settings["group.share.max.size"] = walk.share_groups.max_size = 2;
  if (choose.one_in(3)) settings["group.share.heartbeat.interval.ms"] = 6'000;
  if (choose.one_in(3) && walk.teaches("share-lock-expiry")) settings["group.share.delivery.count.limit"] = 3;
  for (Group& group : walk.share_groups.all) {
    Json& configs = walk.script.group_configs[group.symbol];
    Policy& policy = group.policy;
    policy.delivery_limit = brokers_delivery_limit(walk);
    if (const int limit = choose.among({0, 2, 2, 3, 10}); limit > 0)
      configs[delivery_limit_key] = policy.delivery_limit = limit;
    if (choose.one_in(4)) configs["share.partition.max.record.locks"] = policy.max_record_locks = 100;
    if (choose.one_in(3)) configs["share.heartbeat.interval.ms"] = 7'000;
    if (choose.one_in(4) && walk.teaches("share-v2"))
      configs["share.renew.acknowledge.enable"] = policy.may_renew = false;
    policy.starts_at_earliest = !choose.one_in(4);
    if (!policy.starts_at_earliest) configs.erase(offset_reset_key);
  }
}

void seed_jobs(Walk& walk, Chooser& choose) {
  const auto unseeded = std::ranges::find_if_not(walk.topics.all(), &Topic::exists);
  if (unseeded == walk.topics.all().end()) return;
  Topic& topic = *unseeded;
  topic.logs.resize(choose.among({1, 2, 2, 3}));
  Json& seeded = walk.script.topics[topic.symbol] = {{"partitions", topic.logs.size()}};
  for (Chooser& entry : choose.some(6)) {
    const std::int32_t index = entry.below(topic.logs.size());
    const Json spec = draw_jobs(walk, entry);
    note_stored(topic.logs[index], spec);
    seeded["log"][std::to_string(index)].push_back(walk.script.batch(spec));
  }
}

void alter_group_config(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  Policy& policy = group.policy;
  Json edit;
  if (choose.one_in(2)) {
    policy.starts_at_earliest = !policy.starts_at_earliest;
    edit = {{"Name", offset_reset_key}, {"Value", policy.starts_at_earliest ? "earliest" : "latest"}};
  } else if (const int limit = choose.among({2, 3, 10, 0}); limit > 0) {
    policy.delivery_limit = limit;
    edit = {{"Name", delivery_limit_key}, {"Value", std::to_string(limit)}};
  } else {
    policy.delivery_limit = brokers_delivery_limit(walk);
    edit = {{"Name", delivery_limit_key}, {"ConfigOperation", 1}, {"Value", nullptr}};
  }
  const Json resource{{"ResourceType", group_resource}, {"ResourceName", group.id()}, {"Configs", just(edit)}};
  walk.script.send("IncrementalAlterConfigs", 1, {{"Resources", just(resource)}});
  wait_for_all_changes(walk);
}

void change_topics(Walk& walk, Chooser& choose) {
  for (const Group& group : walk.share_groups.all) {
    if (std::ranges::any_of(group.members, &Member::is_waiting)) return;
  }
  Topic& topic = walk.topics.all()[choose.below(3)];
  if (!topic.exists()) {
    create_topic(walk, choose, topic);
  } else if (!choose.one_in(2)) {
    delete_topic(walk, topic);
    if (!choose.one_in(4)) create_topic(walk, choose, topic);
  } else {
    add_partitions(walk, choose);
  }
  for (Group& group : walk.share_groups.all) follow_topics(walk, group);
}

void move_log_start(Walk& walk, Chooser& choose) {
  const Partition partition = walk.topics.pick_partition(choose);
  Log* log = partition.log();
  if (log == nullptr) return;
  std::int64_t furthest = log->end();
  for (const Group& group : walk.share_groups.all) {
    const auto found = group.partitions.find({partition.topic->id, partition});
    if (found == group.partitions.end()) continue;
    if (const std::optional<SharePartition>& state = found->second)
      furthest = std::min(furthest, state->stored_start.value_or(state->start()));
  }
  if (furthest <= log->start) return;
  log->start += 1 + choose.below(furthest - log->start);
  const Json partitions = just({{"PartitionIndex", partition.index}, {"Offset", log->start}});
  walk.script.send(
      "DeleteRecords", 2,
      {{"Topics", just({{"Name", partition.topic->name()}, {"Partitions", partitions}})}, {"TimeoutMs", 30'000}});
}

}  // namespace tester::walk::share
