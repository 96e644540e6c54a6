// flush.messages and flush.ms. A write reaches the kernel, which is enough to outlive the broker's process; only a
// flush makes it outlive a power cut. Neither is set by default, since a flush costs as much as thousands of writes.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

class FlushPolicy : public LogPart {
 public:
  explicit FlushPolicy(Log& log) : log_(log) {}

  // Before the producer is answered, so that a flush that fails is an append that fails.
  void written(const StoredBatch& batch) override {
    unflushed_records_ += batch.header.last_offset_delta + 1;
    if (unflushed_records_ >= log_.config().flush_messages) flush();
  }

  void flush_if_due(Instant now) {
    if (std::chrono::duration_cast<Millis>(now - checked_at_) < log_.config().flush_time) return;
    if (unflushed_records_ > 0) flush();
    checked_at_ = now;
  }

  std::int64_t unflushed_records() const { return unflushed_records_; }

 private:
  void flush() {
    log_.flush();
    unflushed_records_ = 0;
  }

  Log& log_;
  std::int64_t unflushed_records_ = 0;
  Instant checked_at_;
};

}  // namespace broker
