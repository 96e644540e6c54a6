#include "tester/walk/moves/fetch.hpp"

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

// The most that a fetch may ask for. A broker may stop at the end of a segment, so where it is open which batch is the
// last of one, that is a single batch.
std::int32_t safe_byte_limit(const Log& log, std::int64_t offset) {
  const std::vector<StoredBatch> found = log.batches_from(offset);
  return log.are_boundaries_open && !found.empty() ? found.front().bytes : ample_bytes;
}

void send_fetch(Walk& walk, int version, Json topics, std::int32_t max_bytes, const std::string& connection,
                bool reads_finished_segment = false) {
  if (topics.empty()) return;
  Json& step = walk.script.send("Fetch", version, {{"MaxBytes", max_bytes}, {"Topics", std::move(topics)}}, connection);
  if (!reads_finished_segment) return;
  step["rules"] = just({{"field", "Responses.Partitions.Records"},
                        {"is", "at_least"},
                        {"reason", "Kafka stops at the end of a segment. A broker may go on into the next."}});
}

// Where the fetches begin that read all of a log.
std::vector<std::int64_t> offsets_to_read(const Log& log) {
  std::vector<std::int64_t> offsets{log.start};
  for (const StoredBatch& batch : log.batches_from(log.start)) {
    const bool is_first = log.are_boundaries_open || log.base_offset_for(batch.base_offset) == batch.base_offset;
    if (is_first && batch.base_offset > log.start) offsets.push_back(batch.base_offset);
  }
  return offsets;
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
  bool reads_finished_segment = false;
  for (Chooser& entry : choose.some(4)) {
    const Partition partition = walk.topics.pick_partition(entry);
    if (std::ranges::count(named, partition) > 0) continue;
    named.push_back(partition);
    const std::int64_t offset = draw_fetch_offset(walk, entry, partition.log());
    std::int32_t limit = ample_bytes;
    if (const Log* log = partition.log()) {
      if (entry.one_in(3) && walk.teaches("fetch-limits")) limit = draw_byte_limit(entry, log->batches_from(offset));
      limit = std::min(limit, safe_byte_limit(*log, offset));
      reads_finished_segment |= offset >= log->start && offset < log->base_offsets.back();
    }
    add_to_fetch(walk, topics, version, partition, offset, limit);
  }
  send_fetch(walk, version, topics, ample_bytes, Walk::connection(choose), reads_finished_segment);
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
  constexpr std::size_t most_rounds = 8;
  for (std::size_t round = 0; round < most_rounds; ++round) {
    Json topics = Json::array();
    bool reads_finished_segment = false;
    for (const Partition& partition : walk.topics.partitions()) {
      const Log& log = *partition.log();
      const std::vector<std::int64_t> offsets = offsets_to_read(log);
      if (round >= offsets.size()) continue;
      const std::int64_t offset = offsets[offsets.size() - 1 - round];
      add_to_fetch(walk, topics, 16, partition, offset, safe_byte_limit(log, offset));
      reads_finished_segment |= offset < log.base_offsets.back();
    }
    send_fetch(walk, 16, topics, ample_bytes, "main", reads_finished_segment);
  }
}

}  // namespace tester::walk
