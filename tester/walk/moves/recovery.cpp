#include "tester/walk/moves/recovery.hpp"

#include "tester/walk/moves/deletion.hpp"
#include "tester/walk/moves/log_config.hpp"
#include "tester/walk/moves/restart.hpp"

namespace tester::walk {
namespace {

void add_damage(Walk& walk, const Partition& partition, const std::string& suffix, const Json& how) {
  Json damage{{"topic", partition.topic->symbol}, {"partition", partition.index}, {"file", suffix}};
  damage.update(how);
  walk.script.add({{"damage", damage}});
}

// Zeros, or the first bytes of a header.
void append_junk(Walk& walk, Chooser& choose, const Partition& partition) {
  const auto junk = choose.among<std::string>({"00", std::string(140, '0'), "00000000000000630000004a0000000002"});
  add_damage(walk, partition, ".log", {{"append", junk}});
}

// Both kinds go, since Kafka does not notice a time index that is lost alone.
void remove_indexes(Walk& walk, const Partition& partition) {
  for (const char* suffix : {".index", ".timeindex"}) add_damage(walk, partition, suffix, {{"remove", true}});
  partition.log()->reopened_segments.clear();
}

// One of the last batches of the active segment, which is lost with all after it. It is not one that the start has
// reached, since Kafka may lose the start too.
void damage_batch(Walk& walk, Chooser& choose, const Partition& partition) {
  constexpr int crc_position = 17;
  Log& log = *partition.log();
  std::vector<StoredBatch> tail = log.active_segment().batches;
  std::erase_if(tail, [&](const StoredBatch& batch) { return batch.base_offset < log.start; });
  if (tail.empty()) return;
  const std::size_t lost = std::min(choose.among<std::size_t>({1, 1, 2, 3}), tail.size());
  tail.erase(tail.begin(), tail.end() - static_cast<std::ptrdiff_t>(lost));
  const int bytes = tail.front().bytes;
  const int from_end = Segment{0, tail}.bytes();
  const int position = choose.among({bytes - 1, 61, 60, 40, crc_position, 12, 5});
  const bool is_flip = choose.one_in(2) && position >= crc_position;
  add_damage(walk, partition, ".log",
             is_flip ? Json{{"flip", position - from_end}} : Json{{"cut", from_end - position}});
  log.batches.resize(log.batches.size() - lost);
}

std::vector<Partition> with_unsaved_starts(Walk& walk) {
  std::vector<Partition> partitions = walk.topics.partitions();
  std::erase_if(partitions, [](const Partition& partition) { return partition.log()->is_start_saved; });
  return partitions;
}

}  // namespace

bool may_kill(Walk& walk) {
  return std::ranges::all_of(with_unsaved_starts(walk), [&](const Partition& partition) {
    return log_config_of(walk, *partition.topic).allows_delete_records();
  });
}

void reopen_logs(Walk& walk, bool was_killed) {
  for (const Partition& partition : walk.topics.partitions()) {
    partition.log()->note_reopened();
    partition.log()->is_start_saved |= !was_killed;
  }
  if (const std::vector<Partition> unsaved = with_unsaved_starts(walk); !unsaved.empty())
    confirm_starts(walk, unsaved)["note"] = "Kafka may lose a log's start to a kill";
}

void crash_and_damage(Walk& walk, Chooser& choose) {
  if (!walk.may_restart || !may_kill(walk)) return;
  walk.script.add({{"stop", "kill"}});
  std::vector<Partition> damaged;
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    const Log* log = partition.log();
    if (log == nullptr || log->batches.empty() || log->are_boundaries_open) continue;
    if (std::ranges::count(damaged, partition) > 0) continue;
    damaged.push_back(partition);
    if (entry.one_in(4)) remove_indexes(walk, partition);
    if (entry.one_in(5)) {
      append_junk(walk, entry, partition);
    } else {
      damage_batch(walk, entry, partition);
    }
  }
  walk.script.add({{"start", true}});
  note_restarted(walk, true);
}

}  // namespace tester::walk
