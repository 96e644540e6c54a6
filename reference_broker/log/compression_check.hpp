// Looks inside a compressed batch. The inflated records are checked and thrown away: what is stored is what was sent,
// unless the topic's compression.type names another codec.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

// It comes after BatchCheck, so nothing is inflated whose CRC is wrong.
class CompressionCheck : public LogPart {
 public:
  explicit CompressionCheck(const Log& log) : log_(log) {}

  std::optional<AppendResult> check(IncomingBatch& batch, protocol::Timestamp now) override;

 private:
  const Log& log_;
};

}  // namespace broker
