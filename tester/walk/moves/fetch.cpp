#include "tester/walk/moves/fetch.hpp"

#include "tester/walk/moves/batches.hpp"

namespace tester::walk {
namespace {

std::int64_t draw_fetch_offset(const Walk& walk, Chooser& choose, const Log* log) {
  const Log none;
  const Log& read = log == nullptr ? none : *log;
  const std::int64_t within = read.start + choose.below(read.end() - read.start + 1);
  const auto offset =
      choose.among({read.start, within, within, within, within, read.end(), read.end() + 1, read.start - 1});
  return walk.teaches("fetch-offsets") ? offset : 0;
}

// At the end of a batch, or a byte to either side of it.
std::int32_t draw_byte_limit(Chooser& choose, const std::vector<StoredBatch>& batches) {
  std::int32_t bytes = 0;
  for (const StoredBatch& batch : std::span(batches).first(std::min<std::size_t>(choose.below(4), batches.size())))
    bytes += batch.bytes;
  return std::max(bytes + choose.among({0, -1, 1}), 0);
}

void send_fetch(Walk& walk, int version, Json topics, std::int32_t max_bytes, const std::string& connection) {
  if (!topics.empty())
    walk.script.send("Fetch", version, {{"MaxBytes", max_bytes}, {"Topics", std::move(topics)}}, connection);
}

std::int64_t draw_list_timestamp(Chooser& choose, int version) {
  const std::int64_t time = first_timestamp + 50 * choose.below(24) + choose.among({0, 1, 2});
  const auto drawn = choose.among<std::int64_t>({-1, -2, time, time, time, time, 0, -3, -3, -4, -5});
  return drawn == -3 && version < 7 && !choose.one_in(4) ? time : drawn;
}

}  // namespace

void add_to_fetch(Walk& walk, Json& topics, int version, const Partition& partition, std::int64_t offset,
                  std::int32_t max_bytes) {
  walk.entry_of(topics, *partition.topic, "Topic", version >= 13)["Partitions"].push_back(
      {{"Partition", partition.index}, {"FetchOffset", offset}, {"PartitionMaxBytes", max_bytes}});
}

void fetch(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "Fetch", 16);
  Json topics = Json::array();
  std::vector<Partition> named;
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    if (std::ranges::count(named, partition) > 0) continue;
    named.push_back(partition);
    const std::int64_t offset = draw_fetch_offset(walk, entry, partition.log());
    const bool is_limited = entry.one_in(3) && partition.log() != nullptr && walk.teaches("fetch-limits");
    add_to_fetch(walk, topics, version, partition, offset,
                 is_limited ? draw_byte_limit(entry, partition.log()->batches_from(offset)) : ample_bytes);
  }
  send_fetch(walk, version, topics, ample_bytes, Walk::connection(choose));
}

// Kafka spends what is left of MaxBytes on part of a batch, where another broker may keep it for a later partition. So
// the budget runs out exactly at the end of a batch.
void fetch_within_budget(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "Fetch", 16);
  std::vector<Partition> named;
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    const auto of_its_topic = std::ranges::find(named, partition.topic, &Partition::topic);
    if (std::ranges::count(named, partition) == 0) named.insert(of_its_topic, partition);
  }
  Json topics = Json::array();
  std::vector<std::int32_t> budgets{0};
  for (const Partition& partition : named) {
    const Log log = partition.log() == nullptr ? Log() : *partition.log();
    add_to_fetch(walk, topics, version, partition, log.start);
    for (const StoredBatch& batch : log.batches_from(log.start)) budgets.push_back(budgets.back() + batch.bytes);
  }
  send_fetch(walk, version, topics, choose.among(budgets), Walk::connection(choose));
}

void fetch_everything(Walk& walk, Chooser& /*choose*/) {
  Json topics = Json::array();
  for (Topic& topic : walk.topics.all()) {
    for (std::int32_t index = 0; index < std::ssize(topic.logs); ++index)
      add_to_fetch(walk, topics, 16, {&topic, index}, topic.logs[index].start);
  }
  send_fetch(walk, 16, topics, ample_bytes, "main");
}

void list_offsets(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "ListOffsets", 7);
  Json topics = Json::array();
  std::vector<Partition> named;
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    if (std::ranges::count(named, partition) > 0 && !entry.one_in(4)) continue;
    named.push_back(partition);
    walk.entry_of(topics, *partition.topic, "Name")["Partitions"].push_back(
        {{"PartitionIndex", partition.index}, {"Timestamp", draw_list_timestamp(entry, version)}});
  }
  walk.script.send("ListOffsets", version, {{"ReplicaId", -1}, {"Topics", topics}}, Walk::connection(choose));
}

}  // namespace tester::walk
