#include "tester/walk/moves/produce.hpp"

#include "tester/walk/moves/batches.hpp"
#include "tester/walk/moves/produce_request.hpp"
#include "tester/walk/moves/producers.hpp"

namespace tester::walk {
namespace {

using AddBatch = void (*)(Walk&, Chooser&, const Partition&, ProduceRequest&);

void produce_some(Walk& walk, Chooser& choose, int acks, AddBatch add_batch) {
  ProduceRequest request(walk, walk.version(choose, "Produce", 11), acks);
  for (Chooser& entry : choose.some(4)) add_batch(walk, entry, walk.topics.pick_partition(entry), request);
  request.send(Walk::connection(choose));
}

void add_plain_batch(Walk& /*walk*/, Chooser& choose, const Partition& partition, ProduceRequest& request) {
  request.add(partition, draw_batch(choose, *partition.topic));
}

void add_odd_batch(Walk& walk, Chooser& choose, const Partition& partition, ProduceRequest& request) {
  const bool is_spoilt = choose.one_in(5);
  Json spec = draw_odd_batch(walk, choose, *partition.topic);
  if (choose.one_in(3) && partition.log() != nullptr && walk.teaches("idempotence"))
    draw_sequence(choose, *partition.log(), spec);
  if (is_spoilt) spoil_batch(choose, spec);
  request.add(partition, spec, is_spoilt);
}

// It is small, since only one that fits into the active segment can be a repeat or a gap.
Json small_batch(const Topic& topic, int records, int later_ms) {
  Json spec{{"records", records}, {"key_bytes", 2}, {"value_bytes", 0}};
  if (const std::int64_t time = usual_timestamp(topic) + later_ms; time != first_timestamp) spec["timestamp"] = time;
  return spec;
}

void add_numbered_batch(Walk& /*walk*/, Chooser& choose, const Partition& partition, ProduceRequest& request) {
  if (partition.log() == nullptr) return;
  const int records = choose.between(1, 3);
  Json spec = small_batch(*partition.topic, records, 100 * choose.below(10));
  draw_sequence(choose, *partition.log(), spec);
  request.add(partition, spec);
}

bool are_indexes_certain(const Log& log) {
  const auto is_finished = [&](std::int64_t base_offset) {
    return base_offset >= log.base_offsets.front() && base_offset < log.base_offsets.back();
  };
  return log.base_offsets.size() > 1 && !log.has_stamped_batches() &&
         std::ranges::none_of(log.reopened_segments, is_finished);
}

void read_disk_of(Walk& walk, const Partition& partition) {
  const Log* log = partition.log();
  if (log == nullptr || log->batches.empty() || log->has_hidden_segments) return;
  Json files{{"topic", partition.topic->symbol}, {"partition", partition.index}};
  if (walk.teaches("indexes") && are_indexes_certain(*log)) files["files"] = {".log", ".index", ".timeindex"};
  walk.script.add({{"disk", files}});
}

}  // namespace

void produce(Walk& walk, Chooser& choose) {
  const bool is_refused = choose.one_in(25) && walk.teaches("produce-acks");
  const int acks = choose.among({-1, 1});
  produce_some(walk, choose, is_refused ? 2 : acks, add_plain_batch);
}

void produce_odd_batches(Walk& walk, Chooser& choose) {
  produce_some(walk, choose, choose.among({-1, -1, -1, 1, 1, 1, 1, 0}), add_odd_batch);
}

void produce_idempotently(Walk& walk, Chooser& choose) { produce_some(walk, choose, -1, add_numbered_batch); }

void repeat_last_batches(Walk& walk, Chooser& /*choose*/) {
  constexpr std::size_t producers = 3;
  for (std::size_t nth = 0; nth < producers; ++nth) {
    ProduceRequest request(walk, 11, -1);
    for (const Partition& partition : walk.topics.partitions()) {
      Json spec = small_batch(*partition.topic, 1, 0);
      if (repeat_last_batch(*partition.log(), nth, spec)) request.add(partition, spec);
    }
    request.send("main");
  }
}

void produce_unacknowledged(Walk& walk, Chooser& choose) { produce_some(walk, choose, 0, add_plain_batch); }

void read_disk(Walk& walk, Chooser& choose) { read_disk_of(walk, walk.topics.pick_partition(choose)); }

void read_all_disks(Walk& walk, Chooser& /*choose*/) {
  for (const Partition& partition : walk.topics.partitions()) read_disk_of(walk, partition);
}

}  // namespace tester::walk
