// flush.messages and flush.ms. A write reaches the kernel, which is enough to outlive the broker's process; only a
// flush makes it outlive a power cut. Neither is set by default, since a flush costs as much as thousands of writes.

#include "reference_broker/log/log.hpp"

namespace broker {

void Log::flush() {
  for (auto segment = segments().rbegin(); segment != segments().rend(); ++segment) {
    if (flushed_segment_ && segment->base_offset < *flushed_segment_) break;
    segment->file.sync();
  }
  // A new file's name is part of its directory, which is flushed separately.
  if (flushed_segment_ != segments_.back().base_offset) sync_path(directory_);
  if (!flushed_segment_) sync_path(directory_ + "/..");
  flushed_segment_ = segments_.back().base_offset;
  unflushed_records_ = 0;
}

void Log::flush_if_due(Instant now) {
  if (std::chrono::duration_cast<Millis>(now - flush_checked_at_) < config_.flush_time) return;
  if (unflushed_records_ > 0) flush();
  flush_checked_at_ = now;
}

}  // namespace broker
