#include "tester/walk/moves/fate.hpp"

#include "tester/walk/moves/batches.hpp"
#include "tester/walk/moves/log_config.hpp"
#include "tester/walk/moves/producers.hpp"

namespace tester::walk {
namespace {

// A walk lets the clock move on after each stamp, so a later batch has a later one.
StoredBatch as_stored(const LogConfig& config, const Log& log, const Json& spec) {
  StoredBatch batch = picture_of(spec, log);
  batch.is_stamped = config.stamps;
  if (config.stamps) std::ranges::fill(batch.times, clock_time + batch.base_offset);
  return batch;
}

bool rolls_before(const LogConfig& config, const Segment& active, const StoredBatch& batch) {
  return !active.batches.empty() && (active.bytes() + batch.bytes > config.segment_bytes ||
                                     batch.max_time() - active.batches.front().max_time() > config.segment_ms);
}

bool does_speed_decide_roll(const LogConfig& config, const Segment& active, const StoredBatch& batch) {
  constexpr std::int64_t longer_than_a_walk_ms = 3'600'000;
  return batch.is_stamped && !active.batches.empty() && active.batches.front().is_stamped &&
         config.segment_ms < longer_than_a_walk_ms;
}

// The faults that a log finds without a look at its producers. The lessons order the checks of size and of the header,
// which count as one here. They leave open which of two others is named.
int count_faults(const LogConfig& config, const Log& log, const SentBatch& sent) {
  constexpr int first_version_with_zstd = 7;
  const StoredBatch batch = picture_of(sent.spec, log);
  const auto is_untimely = [&](std::int64_t time) {
    return time != no_timestamp && (time < config.earliest_time || time > config.latest_time);
  };
  const std::array faults{sent.is_spoilt || batch.bytes > config.max_message_bytes,
                          batch.bytes > config.segment_bytes,
                          config.compacts && sent.spec.value("key_bytes", 0) < 0,
                          !config.stamps && std::ranges::any_of(batch.times, is_untimely),
                          sent.spec.value("codec", "") == "zstd" && sent.produce_version < first_version_with_zstd,
                          batch.producer_id >= 0 && batch.base_sequence < 0};
  return static_cast<int>(std::ranges::count(faults, true));
}

}  // namespace

Fate fate_of(const Walk& walk, const Partition& partition, const SentBatch& sent) {
  const Log& log = *partition.log();
  const LogConfig config = log_config_of(walk, *partition.topic);
  const StoredBatch batch = as_stored(config, log, sent.spec);
  const int faults = count_faults(config, log, sent);
  const Fate by_sequence = fate_by_sequence(log, batch);
  if (faults > 1 || (batch.bytes > config.segment_bytes && by_sequence != Fate::stored)) return Fate::open;
  // A stamp is years after the other batches' times, and so rolls a segment.
  if (config.stamps && !walk.do_logs_roll) return Fate::open;
  if ((faults > 0 || config.stamps) && !walk.teaches("batch-validation")) return Fate::open;
  if (faults > 0) return Fate::refused;

  const Segment active = log.active_segment();
  if (does_speed_decide_roll(config, active, batch)) return Fate::open;
  // Kafka rolls before it looks at the producer, and so even for a batch that it does not store.
  const bool may_roll = by_sequence == Fate::stored && walk.teaches("segments");
  return rolls_before(config, active, batch) && !may_roll ? Fate::open : by_sequence;
}

const StoredBatch& note_produced(const Walk& walk, const Partition& partition, const Json& spec) {
  Log& log = *partition.log();
  const LogConfig config = log_config_of(walk, *partition.topic);
  const StoredBatch batch = as_stored(config, log, spec);
  if (rolls_before(config, log.active_segment(), batch)) log.base_offsets.push_back(log.end());
  return log.batches.emplace_back(batch);
}

}  // namespace tester::walk
