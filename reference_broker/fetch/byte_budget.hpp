// Keeps one reply's records within the request's limit and each partition's. The limits are soft: the reply's first
// batch is sent whatever its size, or a consumer could never get past a large one (KIP-74).
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

class ByteBudget {
 public:
  // `memory_bytes` bounds the records that are copied into the reply, and so not sent from their files.
  ByteBudget(std::int32_t max_bytes, std::size_t memory_bytes)
      : max_bytes_(as_size(max_bytes)), memory_left_(memory_bytes) {}

  // Reads as much as both the partition's limit and what is left of the budget allow.
  ReadResult read(const Log& log, protocol::Offset offset, protocol::Offset bound, std::int32_t partition_max_bytes);

  // stage: fetch-long-poll
  // Whether waiting for more records would be pointless.
  bool gathered(std::int32_t min_bytes) const {
    return behind_ || memory_left_ == 0 || spent_ >= std::min(as_size(min_bytes), max_bytes_);
  }

 private:
  static std::size_t as_size(std::int32_t bytes) { return static_cast<std::size_t>(std::max(bytes, 0)); }

  std::size_t max_bytes_;
  std::size_t memory_left_;
  std::size_t spent_ = 0;
  // stage: fetch-long-poll
  bool behind_ = false;  // a read was of an older segment, at whose end it stops however much is appended
};

}  // namespace broker
