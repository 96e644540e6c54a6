#include "tester/walk/moves/producers.hpp"

#include <limits>

#include "tester/walk/moves/coordinator.hpp"
namespace tester::walk {
namespace {

constexpr std::size_t batches_remembered = 5;
constexpr std::int32_t last_sequence_number = std::numeric_limits<std::int32_t>::max();

std::int32_t sequence_plus(std::int32_t sequence, std::int64_t steps) {
  return static_cast<std::int32_t>((sequence + steps) & last_sequence_number);
}

// The latest first.
std::vector<StoredBatch> batches_of_producer(const Log& log, std::int64_t producer_id) {
  std::vector<StoredBatch> found(log.batches.rbegin(), log.batches.rend());
  std::erase_if(found, [&](const StoredBatch& batch) { return batch.producer_id != producer_id; });
  return found;
}

// Over a restart Kafka keeps only a producer's last batch, and only if that is not a day old. And the lessons let a
// broker forget one that has been deleted.
bool is_surely_remembered(const Log& log, const std::vector<StoredBatch>& sent, std::size_t index) {
  const StoredBatch& batch = sent[index];
  if (batch.base_offset >= log.end_at_restart) return true;
  const bool was_last = index == 0 || sent[index - 1].base_offset >= log.end_at_restart;
  return was_last && batch.max_time() >= clock_time && batch.base_offset >= log.start_at_restart;
}

void take_sequences_of(const StoredBatch& earlier, Json& spec) {
  spec.erase("timestamp_deltas");
  spec.update({{"records", earlier.records},
               {"producer_id", earlier.producer_id},
               {"producer_epoch", earlier.producer_epoch},
               {"base_sequence", earlier.base_sequence}});
}

}  // namespace

void init_producer_id(Walk& walk, Chooser& choose) {
  const int version = walk.version(choose, "InitProducerId", 5);
  Json body{{"TransactionalId", nullptr}};
  if (const int kind = choose.below(8); kind == 7) {
    body["TransactionalId"] = "";
  } else if (kind >= 4 && version >= 3) {
    body.update({{"ProducerId", kind == 6 ? -1 : 0}, {"ProducerEpoch", kind == 5 ? -1 : 2}});
  }
  walk.script.send("InitProducerId", version, body, Walk::connection(choose))["retry_on"] = errors_while_loading();
}

void draw_sequence(Chooser& choose, const Log& log, Json& spec) {
  enum Kind { next, repeat, resized_repeat, gap, overlap, new_epoch, new_epoch_going_on, old_epoch, unnumbered };
  // The last has the first one's lower 32 bits.
  const auto id = choose.among<std::int64_t>({1, 1, 1, 1, 1, 0, 0, 4'294'967'297});
  const Kind kind = choose.one_in(2)
                        ? choose.among({repeat, repeat, repeat, repeat, repeat, repeat, resized_repeat, gap, overlap,
                                        new_epoch, new_epoch_going_on, old_epoch, unnumbered})
                        : next;
  const std::vector<StoredBatch> sent = batches_of_producer(log, id);
  const auto back = choose.among<std::size_t>({0, 0, 0, 1, 2, 3, 4, 4, 5, 5});
  std::int32_t epoch = choose.among({0, 0, 3});
  std::int32_t sequence = choose.among({0, 0, 0, 7, last_sequence_number - 2});
  if (!sent.empty()) {
    const StoredBatch& earlier = sent[std::min(back, sent.size() - 1)];
    if (kind == repeat) return take_sequences_of(earlier, spec);
    const int shift = kind == gap ? 1 : kind == overlap ? -1 : 0;
    epoch = sent[0].producer_epoch + (kind == new_epoch || kind == new_epoch_going_on ? 1 : 0);
    sequence = sequence_plus(sent[0].base_sequence, sent[0].records + shift);
    if (kind == resized_repeat) sequence = earlier.base_sequence;
    if (kind == new_epoch) sequence = 0;
    if (kind == old_epoch) epoch = std::max(epoch - 1, 0);
  }
  spec.update({{"producer_id", id}, {"producer_epoch", epoch}, {"base_sequence", kind == unnumbered ? -1 : sequence}});
}

Fate fate_by_sequence(const Log& log, const StoredBatch& batch) {
  const std::vector<StoredBatch> sent = batches_of_producer(log, batch.producer_id);
  if (batch.producer_id < 0 || sent.empty()) return Fate::stored;
  const std::int32_t epoch = sent[0].producer_epoch;
  for (std::size_t at = 0; at < std::min(sent.size(), batches_remembered) && batch.producer_epoch == epoch; ++at) {
    if (sent[at].producer_epoch == epoch && sent[at].base_sequence == batch.base_sequence &&
        sent[at].records == batch.records)
      return is_surely_remembered(log, sent, at) ? Fate::repeated : Fate::open;
  }
  const std::int32_t expected =
      batch.producer_epoch > epoch ? 0 : sequence_plus(sent[0].base_sequence, sent[0].records);
  if (batch.producer_epoch >= epoch && batch.base_sequence == expected) return Fate::stored;
  return is_surely_remembered(log, sent, 0) ? Fate::refused : Fate::open;
}

bool repeat_last_batch(const Log& log, std::size_t nth, Json& spec) {
  std::vector<std::int64_t> seen;
  for (auto batch = log.batches.rbegin(); batch != log.batches.rend(); ++batch) {
    if (batch->producer_id < 0 || std::ranges::count(seen, batch->producer_id) > 0) continue;
    if (seen.size() == nth) {
      take_sequences_of(*batch, spec);
      return true;
    }
    seen.push_back(batch->producer_id);
  }
  return false;
}

}  // namespace tester::walk
