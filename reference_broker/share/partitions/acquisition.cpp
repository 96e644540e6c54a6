// MaxRecords, BatchSize, the cap on records in flight, and the care taken with records that keep coming back.
#include "reference_broker/share/partitions/acquisition.hpp"

#include <algorithm>

namespace broker {

using protocol::Offset;

namespace {

// A reply carries every batch from its first acquired record to its last. Rather than send a long stretch that others
// hold, a fetch ends there, and the next starts beyond it.
constexpr int max_barren_batches = 16;

// A record that keeps coming back may be crashing its consumers, and its neighbours' counts rise with its own. So
// past half the limit each delivery takes half as much of the batch, and the last takes one record.
// Empty for a record that is not yet suspect.
std::optional<std::int64_t> ration_for(std::int16_t deliveries, std::int16_t limit, std::int64_t batch_records) {
  const int suspect_from = std::max(2, (limit + 1) / 2);
  if (deliveries < suspect_from) return std::nullopt;
  if (deliveries >= limit - 1) return 1;
  return std::max<std::int64_t>(1, batch_records >> std::min(deliveries - suspect_from + 1, 32));
}

}  // namespace

std::optional<Offset> next_to_acquire(const SharePartition& partition, const DeliveryPolicy& policy) {
  const RecordWindow& window = partition.window();
  const Offset next = window.first_available(window.start());
  if (next == window.end() && window.size() >= policy.max_in_flight) return std::nullopt;
  return next;
}

Acquisition::Acquisition(SharePartition& partition, std::string_view member, AcquireLimits limits,
                         const DeliveryPolicy& policy, Instant now)
    : partition_(partition),
      member_(member),
      limits_(limits),
      policy_(policy),
      lock_deadline_(now + policy.lock_duration),
      next_(partition.window().first_available(partition.window().start())) {}

bool Acquisition::wants_more() const {
  if (stopped_ || record_count_ >= limits_.max_records || barren_batches_ >= max_barren_batches) return false;
  const RecordWindow& window = partition_.window();
  return window.first_available(next_) < window.end() || !window_is_full();
}

bool Acquisition::take_from(OffsetRange batch) {
  const RecordWindow& window = partition_.window();
  if (batch.first > next_) partition_.archive_missing({next_, batch.first - 1});  // compaction leaves such holes
  if (!window_is_full()) partition_.admit(batch.last + 1);

  const std::int64_t count_before = record_count_;
  const Offset last = std::min(batch.last, window.end() - 1);
  for (next_ = window.first_available(next_); next_ <= last && !stopped_; next_ = window.first_available(next_)) {
    take({next_, std::min(last, window.run_at(next_).offsets.last)}, batch);
  }
  next_ = batch.last + 1;

  const bool took = record_count_ > count_before;
  barren_batches_ = took ? 0 : barren_batches_ + 1;
  return took;
}

bool Acquisition::window_is_full() const { return partition_.window().size() >= policy_.max_in_flight; }

// `run` is available, and lies in `batch`.
void Acquisition::take(OffsetRange run, OffsetRange batch) {
  const std::int16_t deliveries = partition_.window().run_at(run.first).delivery.count;
  std::int64_t count = run.size();
  if (limits_.exact && count >= limits_.max_records - record_count_) {
    count = limits_.max_records - record_count_;
    stopped_ = true;
  }
  if (const auto ration = ration_for(deliveries, policy_.delivery_limit, batch.size())) {
    stopped_ = true;
    if (record_count_ > 0) return;  // suspects travel without others
    count = std::min(count, *ration);
  }
  const OffsetRange taken{run.first, run.first + count - 1};
  partition_.acquire(taken, member_, lock_deadline_);
  record_count_ += count;
  list({taken, static_cast<std::int16_t>(deliveries + 1)}, taken.first == batch.first);
}

void Acquisition::list(AcquiredRange range, bool starts_batch) {
  if (!ranges_.empty()) {
    AcquiredRange& open = ranges_.back();
    const bool adjoins = open.offsets.last + 1 == range.offsets.first && open.delivery_count == range.delivery_count;
    const bool is_complete = !limits_.exact && starts_batch && open.offsets.size() >= limits_.range_records;
    if (adjoins && !is_complete) {
      open.offsets.last = range.offsets.last;
      return;
    }
  }
  ranges_.push_back(range);
}

}  // namespace broker
