#include "tester/walk/moves/lookups.hpp"

#include <fmt/format.h>

#include "tester/walk/moves/batches.hpp"

namespace tester::walk {
namespace {

constexpr std::int64_t greatest_timestamp_landmark = -3;

// The offset of the first record from `offset` on that is at least so late.
std::optional<std::int64_t> first_record_since(const Log& log, std::int64_t offset, std::int64_t time) {
  for (const StoredBatch& batch : log.batches_from(offset)) {
    for (std::int32_t at = 0; at < batch.records; ++at) {
      if (batch.base_offset + at >= offset && batch.times[at] >= time) return batch.base_offset + at;
    }
  }
  return std::nullopt;
}

// Kafka picks a segment by its greatest timestamp, which may be that of a deleted record, and looks in no other.
bool has_one_answer(const Log& log, std::int64_t timestamp) {
  const std::int64_t first_kept = log.base_offsets.front();
  if (timestamp == greatest_timestamp_landmark) {
    std::int64_t greatest = 0;
    for (const StoredBatch& batch : log.batches_from(first_kept)) greatest = std::max(greatest, batch.max_time());
    return first_record_since(log, first_kept, greatest).value_or(log.start) >= log.start;
  }
  const auto kept = first_record_since(log, first_kept, timestamp);
  const auto visible = first_record_since(log, log.start, timestamp);
  return timestamp < 0 || !kept || !visible || log.base_offset_for(*kept) == log.base_offset_for(*visible);
}

std::int64_t draw_list_timestamp(Chooser& choose, int version, const Topic& topic) {
  const std::int64_t time = usual_timestamp(topic) + 50 * choose.below(24) + choose.among({0, 1, 2});
  const auto drawn = choose.among<std::int64_t>({-1, -2, time, time, time, time, 0, -3, -3, -4, -5});
  return drawn == greatest_timestamp_landmark && version < 7 && !choose.one_in(4) ? time : drawn;
}

class OffsetQuestions {
 public:
  void add(Walk& walk, const Partition& partition, std::int64_t timestamp) {
    if (const Log* log = partition.log()) {
      if (!has_one_answer(*log, timestamp)) return;
      may_show_clock_ |= log->has_stamped_batches() && (timestamp >= 0 || timestamp == greatest_timestamp_landmark);
    }
    walk.entry_of(topics_, *partition.topic, "Name")["Partitions"].push_back(
        {{"PartitionIndex", partition.index}, {"Timestamp", timestamp}});
  }

  void send(Walk& walk, int version, const std::string& connection) const {
    if (topics_.empty()) return;
    Json& step = walk.script.send("ListOffsets", version, {{"ReplicaId", -1}, {"Topics", topics_}}, connection);
    if (!may_show_clock_) return;
    step["rules"] = just(clock_rule("Topics.Partitions.Timestamp"));
    step["rules"][0]["when"] = {{"Timestamp", {{"at_least", earliest_clock_time}}}};
  }

 private:
  Json topics_ = Json::array();
  bool may_show_clock_ = false;
};

}  // namespace

void list_offsets(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "ListOffsets", 7);
  OffsetQuestions questions;
  std::vector<Partition> named;
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    if (std::ranges::count(named, partition) > 0 && !entry.one_in(4)) continue;
    named.push_back(partition);
    questions.add(walk, partition, draw_list_timestamp(entry, version, *partition.topic));
  }
  questions.send(walk, version, Walk::connection(choose));
}

void list_all_offsets(Walk& walk, Chooser& /*choose*/) {
  for (const std::int64_t landmark : {-1, -2, -3}) {
    OffsetQuestions questions;
    for (const Partition& partition : walk.topics.partitions()) questions.add(walk, partition, landmark);
    questions.send(walk, 7, "main");
  }
}

// A broker chooses its epochs, so Metadata tells them first. None is asked about that is older, since there may be
// none.
void ask_where_epochs_end(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "OffsetForLeaderEpoch", 4);
  Json described = Json::array(), epochs = Json::object(), topics = Json::array();
  std::vector<Partition> named;
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    if (std::ranges::count(named, partition) > 0) continue;
    named.push_back(partition);
    Json asked{{"Partition", partition.index}, {"CurrentLeaderEpoch", -1}, {"LeaderEpoch", 0}};
    if (partition.log() != nullptr) {
      const std::string bound = walk.script.new_name("epoch"), now = "$bound." + bound, later = now + "+1";
      entry_with(described, "Name", partition.topic->name());
      epochs[bound] = fmt::format("Topics[Name={}].Partitions[PartitionIndex={}].LeaderEpoch", partition.topic->name(),
                                  partition.index);
      asked["CurrentLeaderEpoch"] = entry.among<Json>({-1, now, now, later});
      asked["LeaderEpoch"] = entry.among<Json>({now, now, now, later, -1});
    }
    walk.entry_of(topics, *partition.topic, "Topic")["Partitions"].push_back(asked);
  }
  if (!described.empty())
    walk.script.send("Metadata", 12, {{"Topics", described}, {"AllowAutoTopicCreation", false}})["bind"] = epochs;
  walk.script.send("OffsetForLeaderEpoch", version, {{"ReplicaId", -1}, {"Topics", topics}}, Walk::connection(choose));
}

}  // namespace tester::walk
