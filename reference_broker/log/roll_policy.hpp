// Decides when a log starts a new segment. Old records can only be deleted a whole file at a time, so a segment is
// bounded in bytes and in the span of its timestamps.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

class RollPolicy : public LogPart {
 public:
  explicit RollPolicy(const Log& log) : log_(log) {}

  std::optional<AppendResult> check(IncomingBatch& batch, protocol::Timestamp now) override;
  bool needs_roll(const protocol::BatchHeader& next) override;
  void rolled() override { first_timestamp_.reset(); }

 private:
  const Log& log_;
  std::optional<protocol::Timestamp> first_timestamp_;  // the greatest in the active segment's first batch
};

}  // namespace broker
