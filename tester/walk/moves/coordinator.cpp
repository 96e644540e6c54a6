#include "tester/walk/moves/coordinator.hpp"

#include "tester/walk/moves/restart.hpp"

namespace tester::walk {
namespace {

bool has_live_offsets(Walk& walk, const ConsumingGroup& group) {
  return std::ranges::any_of(walk.topics.all(),
                             [&](const Topic& topic) { return may_still_own(group.offsets, partitions_by_id(topic)); });
}

bool lacks_record(const ConsumingGroup& group) { return group.type == ConsumingGroup::Type::classic && !group.stored; }

}  // namespace

void prepare_coordinator(Walk& walk) {
  Json& settings = walk.script.settings;
  settings["offset.metadata.max.bytes"] = most_offset_metadata_bytes;
  settings["group.initial.rebalance.delay.ms"] = 0;
  settings["group.min.session.timeout.ms"] = shortest_session_ms;
  if (!walk.teaches("consumer-heartbeat")) return;
  walk.script.features["group.version"] = 1;
  settings["group.consumer.assignment.interval.ms"] = 0;
  settings["group.consumer.session.timeout.ms"] = endless_timeout_ms;
  settings["group.consumer.max.session.timeout.ms"] = endless_timeout_ms;
}

void prepare_for_members(Walk& walk) {
  prepare_coordinator(walk);
  constexpr std::array names{"log", "log1", "log-1", "log11"};
  for (std::size_t at = 0; at < names.size(); ++at) walk.topics.all()[at].pinned_name = names.at(at);
}

Json& ask_group_coordinator(Walk& walk, const std::string& api, int version, Json body, const std::string& connection) {
  if (!std::exchange(walk.groups.is_coordinator_found, true))
    walk.script.send("FindCoordinator", 3, {{"Key", walk.groups.pool[0].id}})["retry_on"] = errors_while_loading();
  Json& step = walk.script.send(api, version, std::move(body), connection);
  if (!walk.groups.is_coordinator_loaded) step["retry_on"] = errors_while_loading();
  // Some requests are answered without it, but not the one that makes a group.
  walk.groups.is_coordinator_loaded = std::ranges::any_of(walk.groups.pool, &ConsumingGroup::exists);
  return step;
}

// With RequireStable, Kafka answers only when all that it has done so far is in its log.
Json& fetch_stable_offsets(Walk& walk) {
  Json groups = Json::array();
  for (const ConsumingGroup& group : walk.groups.pool) groups.push_back({{"GroupId", group.id}, {"Topics", nullptr}});
  walk.groups.are_writes_in_flight = false;
  return ask_group_coordinator(walk, "OffsetFetch", 9, {{"Groups", groups}, {"RequireStable", true}});
}

void let_group_writes_land(Walk& walk) {
  if (walk.groups.are_writes_in_flight) fetch_stable_offsets(walk);
}

bool give_type(Walk& walk, ConsumingGroup& group, ConsumingGroup::Type type) {
  if (group.type == type) return true;
  if (group.has_members() || (group.exists() && !walk.teaches("consumer-protocol"))) return false;
  group = {.id = group.id, .type = type, .series = walk.script.new_name("series_")};
  return true;
}

void find_coordinator(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "FindCoordinator", 6);
  // Kafka would make a topic for each of the other kinds of coordinator, which takes it seconds.
  const int key_type = version == 0 ? 0 : choose.among({0, 0, 0, 2, 3, -1});
  std::set<std::string> keys;
  for (Chooser& entry : choose.some(3)) keys.insert(walk.groups.pick(entry).id);
  Json body{{"KeyType", key_type}};
  body.update(version < 4 ? Json{{"Key", *keys.begin()}} : Json{{"CoordinatorKeys", keys}});
  walk.script.send("FindCoordinator", version, body, Walk::connection(choose))["retry_on"] = errors_while_loading();
  if (key_type == 0) walk.groups.is_coordinator_found = true;
}

void restart_coordinator(Walk& walk, Chooser& choose) {
  std::vector<ConsumingGroup>& pool = walk.groups.pool;
  if (!walk.groups.is_coordinator_found) return;
  // A broker may store a group as soon as it is made, or only once there is something to keep.
  if (std::ranges::any_of(pool, [](const auto& group) { return lacks_record(group) && group.has_members(); })) return;
  for (ConsumingGroup& group : pool) {
    if (!lacks_record(group) || has_live_offsets(walk, group)) continue;
    ask_group_coordinator(walk, "DeleteGroups", 2, {{"GroupsNames", just(group.id)}});
    group = {.id = group.id};
  }
  let_group_writes_land(walk);
  restart_broker(walk, choose);
  for (ConsumingGroup& group : pool) {
    // A generation that was never synced is not stored, so its number may come again.
    if (group.classic.state != ClassicGroup::State::stable) group.series = walk.script.new_name("series_");
    if (group.stored) group.classic = group.stored->loaded();
  }
  fetch_stable_offsets(walk)["retry_on"] = errors_while_loading();
}

}  // namespace tester::walk
