// The topic settings that a log acts on. As constructed, they describe a log that keeps everything for ever.
#pragma once

#include "protocol/record_batch.hpp"
#include "reference_broker/common/clock.hpp"

namespace broker {

struct LogConfig {
  static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

  std::int64_t max_message_bytes = 1'048'588;
  std::int64_t max_inflated_record_bytes = unlimited;  // in a compressed batch
  bool log_append_time = false;
  Millis timestamp_before_max{unlimited};
  Millis timestamp_after_max = std::chrono::hours(1);
  std::optional<protocol::Codec> codec;  // empty keeps the producer's

  std::int64_t segment_bytes = 1 << 30;
  Millis segment_time{unlimited};
  std::int64_t segment_index_bytes = 10 << 20;
  std::int64_t index_interval_bytes = 4096;

  bool compact = false;
  bool delete_old = true;
  Millis retention_time{unlimited};
  std::int64_t retention_bytes = unlimited;

  std::int64_t flush_messages = unlimited;
  Millis flush_time{unlimited};
};

}  // namespace broker
