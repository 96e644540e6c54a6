// Keeps what DeleteRecords hid from coming back at a restart. A log's files say only where its first segment starts,
// and its start offset may be in the middle of that.
#pragma once

#include "reference_broker/log/offset_checkpoint.hpp"

namespace broker {

struct StartOffsets : OffsetCheckpoint {
  explicit StartOffsets(const std::filesystem::path& log_dir)
      : OffsetCheckpoint(log_dir / "log-start-offset-checkpoint") {}
};

class KeepStartOffset : public LogPart {
 public:
  KeepStartOffset(Log& log, StartOffsets& starts) : log_(log), starts_(starts) {}

  void opened() override {
    starts_.fit_to(log_);
    log_.advance_start(starts_.get(log_.name()));
    subscription_ = log_.subscribe([this](LogEvent event) {
      if (event == LogEvent::removed) starts_.set(log_.name(), 0);
      const bool files_say_it = log_.start_offset() == log_.segments().front().base_offset;
      if (event == LogEvent::start_moved && !files_say_it) starts_.set(log_.name(), log_.start_offset());
    });
  }

 private:
  Log& log_;
  StartOffsets& starts_;
  Subscription subscription_;
};

}  // namespace broker
