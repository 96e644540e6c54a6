// A batch's header gives its greatest timestamp, so only the batch that holds the answer is read.
#include "reference_broker/log/time_lookup.hpp"

#include <fmt/format.h>

#include "protocol/compression.hpp"
#include "reference_broker/common/stage.hpp"

namespace broker {
namespace {

std::optional<TimedOffset> find_in_batch(const StoredBatch& batch, protocol::Timestamp time, protocol::Offset start) {
  const protocol::BatchHeader& header = batch.header;
  if (header.has(protocol::batch_attribute::log_append_time)) {
    return TimedOffset{std::max(header.base_offset, start), header.max_timestamp, header.leader_epoch};
  }
  const protocol::Bytes bytes = batch.read();
  protocol::ByteView payload = std::span(bytes).subspan(protocol::batch_layout::header_bytes);
  protocol::Bytes inflated;
  if (header.codec() != protocol::Codec::none) {
    inflated = protocol::inflate(header.codec(), payload, max_inflated_bytes);
    payload = inflated;
  }
  for (protocol::Reader in(payload); in.remaining() > 0;) {
    const protocol::Record record = protocol::read_record(in);
    const TimedOffset found{header.base_offset + record.offset_delta, timestamp_of(header, record.timestamp_delta),
                            header.leader_epoch};
    if (found.timestamp >= time && found.offset >= start) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<TimedOffset> find_by_time(const Log& log, protocol::Timestamp time) {
  for (const Segment& segment : log.segments()) {
    Position start = 0;
    if (has(Stage::indexes)) {
      if (log.index_of(segment).max_timestamp() < time) continue;
      start = log.index_of(segment).position_for_time(time);
    }
    for (BatchWalk walk({&segment, 1}, start, log.start_offset()); const auto batch = walk.next();) {
      if (batch->header.max_timestamp < time) continue;
      try {
        if (const auto found = find_in_batch(*batch, time, log.start_offset())) return found;
      } catch (const std::runtime_error& error) {
        throw StorageError(fmt::format("cannot read the batch at byte {} of {}: {}", batch->position,
                                       segment.file.path(), error.what()));
      }
    }
  }
  return std::nullopt;
}

std::optional<TimedOffset> find_max_timestamp(const Log& log) {
  protocol::Timestamp greatest = protocol::no_timestamp;
  for (const Segment& segment : log.segments()) greatest = std::max(greatest, max_timestamp_of(log, segment));
  return greatest == protocol::no_timestamp ? std::nullopt : find_by_time(log, greatest);
}

protocol::Timestamp max_timestamp_of(const Log& log, const Segment& segment) {
  if (has(Stage::indexes)) {
    return log.index_of(segment).max_timestamp();
  } else {
    protocol::Timestamp greatest = protocol::no_timestamp;
    for (BatchWalk walk(segment); const auto batch = walk.next();) {
      greatest = std::max(greatest, batch->header.max_timestamp);
    }
    return greatest;
  }
}

}  // namespace broker
