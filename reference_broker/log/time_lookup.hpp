// Finds records by their timestamps, which producers choose and which therefore need not rise with the offsets.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

// The most that one batch's records may inflate to. A megabyte of zstd could otherwise ask for many gigabytes.
constexpr std::size_t max_inflated_bytes = 64 * 1024 * 1024;

// A producer may send any two numbers, so the sum wraps, as Java's does.
inline protocol::Timestamp timestamp_of(const protocol::BatchHeader& header, std::int64_t timestamp_delta) {
  return static_cast<protocol::Timestamp>(static_cast<std::uint64_t>(header.base_timestamp) +
                                          static_cast<std::uint64_t>(timestamp_delta));
}

struct TimedOffset {
  protocol::Offset offset;
  protocol::Timestamp timestamp;
  std::int32_t leader_epoch;
};

// The first record whose timestamp is at or after `time`. All three throw StorageError.
std::optional<TimedOffset> find_by_time(const Log& log, protocol::Timestamp time);

// The first of the records with the greatest timestamp.
std::optional<TimedOffset> find_max_timestamp(const Log& log);

// no_timestamp if the segment is empty.
protocol::Timestamp max_timestamp_of(const Log& log, const Segment& segment);

}  // namespace broker
