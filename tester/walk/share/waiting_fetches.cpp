#include "tester/walk/share/waiting_fetches.hpp"

#include "tester/walk/moves/batches.hpp"
#include "tester/walk/moves/waiting.hpp"
#include "tester/walk/share/requests.hpp"

namespace tester::walk::share {
namespace {

// No log outgrows the usual window.
constexpr std::int64_t most_jobs = 1'500;

bool has_small_window(const Group& group) { return group.policy.max_record_locks < most_jobs; }

// It has nothing to offer now, and brokers agree on what it will offer once records come or its window moves.
bool can_wait_on(Group& group, const PartitionId& key) {
  const SharePartition* state = group.loaded(key);
  if (state == nullptr || state->least_end() != state->most_end() || group.is_awaited(key)) return false;
  const std::optional<Takings> takings = takings_of(group, {key}, {});
  return takings && takings->offers.empty();
}

}  // namespace

void leave_share_fetch_waiting(Walk& walk, Chooser& choose) {
  Group& group = walk.share_groups.pick(choose);
  Member& member = group.members[choose.among({2, 2, 1, 0})];
  if (member.is_waiting()) return;
  std::vector<PartitionId> idle;
  for (const auto& [key, state] : group.partitions) {
    if (can_wait_on(group, key)) idle.push_back(key);
  }
  if (idle.empty()) return;
  PartitionIds partitions;
  for (Chooser& entry : choose.some(2)) partitions.insert(entry.among(idle));
  // Kafka counts even the bytes that a full window holds back.
  const std::int32_t min_bytes = has_small_window(group) ? 1 : choose.among({1, 1, 87, 172, 250});

  if (member.session &&
      !std::ranges::all_of(member.session->partitions, [&](auto& key) { return can_wait_on(group, key); }))
    member.session.reset();
  Json body = next_in_session(group, member);
  body.update(fetching({}));
  body.update({{"MaxWaitMs", endless_wait_ms}, {"MinBytes", min_bytes}, {"Topics", naming_partitions(partitions)}});
  const std::string label = walk.script.new_name("worker");
  walk.script.send("ShareFetch", draw_version(walk, choose), body, member.connection)["as"] = label;
  expect_silence(walk, label);
  if (!member.session) return;
  member.session->partitions.merge(partitions);
  member.session->waiting_fetch = label;
  member.session->min_bytes = min_bytes;
}

Json draw_jobs(const Walk& walk, Chooser& choose) {
  const std::int32_t few = choose.among({1, 2, 3, 5});
  const std::int32_t many = choose.among({0, 0, 0, 50, 50, 49, 60});
  if (many == 0 || std::ranges::none_of(walk.share_groups.all, has_small_window)) return {{"records", few}};
  return {{"records", many}, {"key_bytes", -1}, {"value_bytes", 0}};
}

void produce_jobs(Walk& walk, Chooser& choose) {
  Json topics = Json::array();
  PartitionIds appended;
  bool has_awaited = false;  // a fetch may wake between two appends of one request, or after both
  for (Chooser& entry : choose.some(3)) {
    const Partition partition = walk.topics.pick_partition(entry);
    const PartitionId key{partition.topic->id, partition};
    if (key.log() == nullptr || key.log()->end() > most_jobs || !appended.insert(key).second) continue;
    const auto awaits_it = [&](const Group& group) { return group.is_awaited(key); };
    if (std::ranges::any_of(walk.share_groups.all, awaits_it) && std::exchange(has_awaited, true)) continue;
    const Json spec = draw_jobs(walk, entry);
    note_stored(*partition.log(), spec);
    entry_with(topics, "Name", partition.topic->name())["PartitionData"].push_back(
        {{"Index", partition.index}, {"Records", "$batch." + walk.script.batch(spec)}});
  }
  if (topics.empty()) return;
  walk.script.send("Produce", 11, {{"Acks", -1}, {"TimeoutMs", 30'000}, {"TopicData", topics}});
  await_woken_share_fetches(walk);
}

void await_woken_share_fetches(Walk& walk) {
  for (Group& group : walk.share_groups.all) {
    for (Member& member : group.members) {
      if (!member.session || !member.is_waiting()) continue;
      const Takings takings = takings_of(group, member.session->partitions, {}).value_or(Takings());
      if (takings.bytes() < member.session->min_bytes) continue;
      expect_reply(walk, std::exchange(member.session->waiting_fetch, {}));
      note_acquired(group, member, takings);
    }
  }
}

}  // namespace tester::walk::share
