// Keeps one reply's records within the request's limit and each partition's. The limits are soft: the reply's first
// batch is sent whatever its size, or a consumer could never get past a large one (KIP-74).
#pragma once

#include "reference_broker/fetch/fetched_partition.hpp"

namespace broker {

class Settings;

// The broker's own limit on a reply's records, whatever a request allows.
std::int32_t max_fetch_bytes(const Settings& settings);

class ByteBudget {
 public:
  // `memory_bytes` bounds the records that are copied into the reply, and so not sent from their files.
  ByteBudget(std::int32_t max_bytes, protocol::Version version,
             std::size_t memory_bytes = std::numeric_limits<std::size_t>::max())
      : max_bytes_(as_size(max_bytes)), version_(version), memory_left_(memory_bytes) {}

  // A ReadLog.
  ReadResult operator()(const Log& log, const WantedPartition& wanted);

  // Whether waiting for more records would be pointless.
  bool gathered(std::int32_t min_bytes) const {
    return behind_ || memory_left_ == 0 || spent_ >= std::min(as_size(min_bytes), max_bytes_);
  }

 private:
  static std::size_t as_size(std::int32_t bytes) { return static_cast<std::size_t>(std::max(bytes, 0)); }

  std::size_t max_bytes_;
  protocol::Version version_;
  std::size_t memory_left_;
  std::size_t spent_ = 0;
  bool behind_ = false;  // a read was of an older segment, at whose end it stops however much is appended
};

}  // namespace broker
