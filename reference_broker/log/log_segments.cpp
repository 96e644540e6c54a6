// A log's segments come and go. Old records can only be deleted a whole file at a time, so a segment is bounded in
// bytes and in the span of its timestamps.

#include "reference_broker/common/invariant.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/log/log.hpp"

namespace broker {

// The records' own timestamps decide, not the broker's clock, so the same batches always give the same files.
// Only a segment whose first batch has no timestamp is aged by the clock.
bool Log::needs_roll(const protocol::BatchHeader& next, protocol::Timestamp now) {
  const Segment& active = segments_.back();
  if (!active_since_) active_since_ = now;
  if (active.size == 0) return false;
  if (static_cast<std::int64_t>(active.size) + next.size_bytes() > config_.segment_bytes) return true;
  if (has(Stage::indexes)) {
    if (!indexes_.of(active).has_room_for(next)) return true;
  }
  if (!first_timestamp_) {
    const std::optional<StoredBatch> first = BatchWalk(active).next();
    first_timestamp_ = first ? first->header.max_timestamp : protocol::no_timestamp;
  }
  if (*first_timestamp_ < 0) return now - *active_since_ > config_.segment_time.count();
  return next.max_timestamp > *first_timestamp_ &&
         next.max_timestamp - *first_timestamp_ > config_.segment_time.count();
}

void Log::make_room_for(protocol::BatchHeader next, protocol::Timestamp now) {
  check_active_segment_once();
  next.base_offset = end_offset_;
  if (needs_roll(next, now)) roll();
}

void Log::roll() {
  const Segment& finished = segments_.back();
  if (finished.size == 0) return;
  check_active_segment();
  reserved_space_.give_back(finished);
  if (has(Stage::indexes)) indexes_.of(finished).seal();
  if (has(Stage::restart)) snapshots_.save(*this, producers_);
  File file(files_, offset_file(directory_, end_offset_, ".log"));
  file.truncate(0);
  segments_.push_back({end_offset_, std::move(file)});
  first_timestamp_.reset();
  active_since_.reset();
  active_identity_.reset();
}

// That the file is still in its place, and so are the directories above it.
void Log::check_active_segment() {
  const Segment& active = segments_.back();
  if (!active_identity_) active_identity_ = identity_of(*active.file.descriptor(IfMissing::fail), active.file.path());
  check_in_place(active.file.path(), *active_identity_, active.size);
}

// One check serves every request that had arrived before it. If the file goes after that, none of their clients can
// tell it from a file that went just after the reply.
void Log::check_active_segment_once() {
  if (arrivals_at_check_ == files_.guard.arrivals()) return;
  check_active_segment();
  arrivals_at_check_ = files_.guard.arrivals();
}

// stage: indexes
void Log::close() {
  check_active_segment();
  if (segments_.back().size > 0) indexes_.of(segments_.back()).seal();
  if (has(Stage::restart)) snapshots_.save(*this, producers_);
}

// stage: delete-records
void Log::advance_start(protocol::Offset offset) {
  if (offset <= start_offset_) return;
  invariant(offset <= end_offset_, "a log does not start after its end");
  check_active_segment_once();
  // Oldest first, so that a crash in between leaves a log without a hole.
  while (segments().size() > 1 && segments()[1].base_offset <= offset) drop_oldest_segment();
  start_offset_ = offset;
}

// stage: delete-records
void Log::drop_oldest_segment() {
  Segment& oldest = segments_[dropped_count_];
  check_active_segment();
  indexes_.remove(oldest);
  // Kafka's index of the segment's aborted transactions goes with it.
  File(files_, offset_file(directory_, oldest.base_offset, ".txnindex")).remove();
  oldest.file.remove();
  ++dropped_count_;
  start_offset_ = std::max(start_offset_, segments().front().base_offset);
  // Closing the gap moves every other segment, so that waits until half of them are gone.
  if (2 * dropped_count_ < segments_.size()) return;
  segments_.erase(segments_.begin(), segments_.begin() + static_cast<std::ptrdiff_t>(std::exchange(dropped_count_, 0)));
}

// stage: retention
Position Log::size_bytes() const {
  Position total = 0;
  for (const Segment& segment : segments()) total += segment.size;
  return total;
}

}  // namespace broker
