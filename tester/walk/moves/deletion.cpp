#include "tester/walk/moves/deletion.hpp"

#include <fmt/format.h>

#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/moves/log_config.hpp"

namespace tester::walk {
namespace {

constexpr std::int64_t to_the_end = -1;

void add_deletion(Walk& walk, Json& topics, const Partition& partition, std::int64_t offset) {
  walk.entry_of(topics, *partition.topic, "Name")["Partitions"].push_back(
      {{"PartitionIndex", partition.index}, {"Offset", offset}});
}

Json& send_deletion(Walk& walk, int version, const Json& topics, const std::string& connection = "main") {
  return walk.script.send("DeleteRecords", version, {{"Topics", topics}, {"TimeoutMs", 30'000}}, connection);
}

void note_start(Log& log, std::int64_t offset) {
  if (offset <= log.start || offset > log.end()) return;
  log.start = offset;
  log.is_start_saved = false;
  log.are_boundaries_open |= offset == log.end();
  log.has_hidden_segments |= offset == log.end() || log.base_offset_for(offset) > log.base_offsets.front();
}

// Small steps are the likeliest, since they leave the walk more to ask.
std::int64_t draw_deletion_offset(Chooser& choose, const Log& log) {
  const std::int64_t within = log.start + choose.below(log.end() - log.start + 1);
  const std::int64_t behind = std::max<std::int64_t>(log.start - 1, 0);
  return choose.among<std::int64_t>({log.start + 1, log.start + 1, log.start + 2, log.start + 3, within, within,
                                     log.base_offset_for(within), behind, behind, 0, to_the_end, log.end() + 1, -2});
}

// The base offset of the first segment that stays.
std::int64_t first_retained(const LogConfig& config, const Log& log) {
  std::int64_t bytes_after = Segment{0, log.batches_from(log.base_offsets.front())}.bytes();
  for (std::size_t index = 0; index < log.base_offsets.size(); ++index) {
    const Segment segment = log.segment(index);
    bytes_after -= segment.bytes();
    const bool is_surplus = config.retention_bytes != no_limit && bytes_after >= config.retention_bytes;
    const bool is_old = config.retention_ms != no_limit && clock_time - segment.max_time() > config.retention_ms;
    if (!config.deletes || (!is_surplus && !is_old)) return segment.base_offset;
  }
  return log.end();
}

}  // namespace

void delete_records(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "DeleteRecords", 2);
  Json topics = Json::array();
  std::vector<Partition> named;
  for (Chooser& entry : choose.some(3)) {
    const Partition partition = walk.topics.pick_partition(entry);
    if (std::ranges::count(named, partition) > 0) continue;
    named.push_back(partition);
    Log* log = partition.log();
    const std::int64_t offset = draw_deletion_offset(entry, log == nullptr ? Log() : *log);
    if (log != nullptr && log_config_of(walk, *partition.topic).allows_delete_records()) {
      const Log before = *log;
      note_start(*log, offset == to_the_end ? log->end() : offset);
      if (!is_retention_certain(walk, *partition.topic)) {
        *log = before;
        continue;
      }
    }
    add_deletion(walk, topics, partition, offset);
  }
  if (topics.empty()) return;
  let_configs_take_effect(walk);
  send_deletion(walk, version, topics, Walk::connection(choose));
}

Json& confirm_starts(Walk& walk, const std::vector<Partition>& partitions) {
  Json topics = Json::array();
  for (const Partition& partition : partitions) add_deletion(walk, topics, partition, partition.log()->start);
  return send_deletion(walk, 2, topics);
}

// A hidden segment that is kept protects the older ones after it. It makes no difference to a limit on size.
bool is_retention_certain(const Walk& walk, const Topic& topic) {
  const LogConfig config = log_config_of(walk, topic);
  return std::ranges::none_of(topic.logs, [&](const Log& log) {
    return (config.retention_bytes != no_limit && log.are_boundaries_open) ||
           (config.retention_ms != no_limit && log.has_hidden_segments);
  });
}

bool is_retention_due(const Walk& walk, const Partition& partition) {
  const Log* log = partition.log();
  return log != nullptr && first_retained(log_config_of(walk, *partition.topic), *log) > log->start;
}

void await_retention(Walk& walk) {
  std::vector<Partition> expiring;
  Json topics = Json::array(), until = Json::object();
  for (const Partition& partition : walk.topics.partitions()) {
    if (!is_retention_due(walk, partition)) continue;
    expiring.push_back(partition);
    Log& log = *partition.log();
    log.start = first_retained(log_config_of(walk, *partition.topic), log);
    std::erase_if(log.base_offsets, [&](std::int64_t base_offset) { return base_offset < log.start; });
    if (log.base_offsets.empty()) log.base_offsets = {log.start};
    log.is_start_saved = true;  // in the first segment's name
    log.has_hidden_segments = false;
    walk.entry_of(topics, *partition.topic, "Name")["Partitions"].push_back(
        {{"PartitionIndex", partition.index}, {"Timestamp", -2}});
    until[fmt::format("Topics[Name={}].Partitions[PartitionIndex={}].Offset", partition.topic->name(),
                      partition.index)] = {{"at_least", log.start}};
  }
  if (expiring.empty()) return;
  walk.script.send("ListOffsets", 7, {{"ReplicaId", -1}, {"Topics", topics}})["until"] = until;
  confirm_starts(walk, expiring)["note"] = "this changes nothing, but waits for a deletion that is under way";
}

}  // namespace tester::walk
