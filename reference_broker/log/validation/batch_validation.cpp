// The checks, in Kafka's order: a batch with two faults gets the error of the first.
#include "reference_broker/log/validation/batch_validation.hpp"

#include <fmt/format.h>

#include <utility>

#include "reference_broker/log/time_lookup.hpp"

namespace broker {
namespace {

constexpr std::size_t max_record_errors = 1000;

AppendResult invalid_batch(std::string why) {
  return refused_append(protocol::ErrorCode::invalid_record, std::move(why));
}

std::optional<AppendResult> check_batch_header(const IncomingBatch& batch, const LogConfig& config) {
  using protocol::ErrorCode;
  const protocol::BatchHeader& header = batch.header;
  if (header.magic != protocol::batch_magic) return invalid_batch(fmt::format("magic is {}, not 2", header.magic));
  if (header.base_offset != 0) return invalid_batch("a producer's batch must have the base offset 0");
  if (header.size_bytes() > config.max_message_bytes) {
    return refused_append(ErrorCode::message_too_large,
                          fmt::format("the batch has {} bytes, and max.message.bytes is {}", header.size_bytes(),
                                      config.max_message_bytes));
  }
  if (protocol::compute_batch_crc(batch.bytes) != header.crc) {
    return refused_append(ErrorCode::corrupt_message, "the batch's CRC does not match its bytes");
  }
  if (header.record_count <= 0 || header.last_offset_delta != header.record_count - 1) {
    return invalid_batch(fmt::format("the batch claims {} records and a last offset delta of {}", header.record_count,
                                     header.last_offset_delta));
  }
  if (header.producer_id >= 0 && header.base_sequence < 0) return invalid_batch("a producer id needs a sequence");
  if (header.has(protocol::batch_attribute::control)) return invalid_batch("only a broker writes control batches");
  if (header.has(protocol::batch_attribute::transactional)) {
    return refused_append(ErrorCode::transactional_id_authorization_failed, "this broker has no transactions");
  }
  return std::nullopt;
}

// What the checks need of a record. Unlike protocol::Record it has no list of headers, so reading one allocates
// nothing.
struct RecordOutline {
  std::size_t size;  // without the length in front
  std::int64_t timestamp_delta;
  std::int32_t offset_delta;
  bool has_key;
};

std::size_t read_outline_count(protocol::Reader& in) {
  const std::int32_t count = in.varint();
  if (count < 0) throw protocol::DecodeError("has a negative length", in.position());
  return static_cast<std::size_t>(count);
}

// False if the field is null.
bool skip_record_field(protocol::Reader& in) {
  const std::int32_t size = in.varint();
  if (size > 0) in.take(static_cast<std::size_t>(size));
  return size >= 0;
}

RecordOutline read_record_outline(protocol::Reader& in) {
  const std::size_t size = read_outline_count(in);
  protocol::Reader fields(in.take(size));
  fields.take(1);  // attributes
  const RecordOutline outline{size, fields.varlong(), fields.varint(), skip_record_field(fields)};
  skip_record_field(fields);
  for (std::size_t headers = read_outline_count(fields); headers > 0; --headers) {
    fields.take(read_outline_count(fields));
    skip_record_field(fields);
  }
  if (fields.remaining() > 0) throw protocol::DecodeError("has bytes after its headers", fields.position());
  return outline;
}

bool timestamp_is_allowed(protocol::Timestamp time, const LogConfig& config, protocol::Timestamp now) {
  if (config.log_append_time || time == protocol::no_timestamp) return true;
  return time < now ? time >= now - config.timestamp_before_max.count()
                    : time - now <= config.timestamp_after_max.count();
}

// Indexes and retention trust MaxTimestamp. It is inside the CRC, so only a batch that needs a change is copied.
void set_max_timestamp(IncomingBatch& batch, protocol::Timestamp time, bool log_append_time) {
  constexpr std::uint16_t flag = protocol::batch_attribute::log_append_time;
  protocol::BatchHeader header = batch.header;
  if (header.max_timestamp == time && header.has(flag) == log_append_time) return;
  header.max_timestamp = time;
  header.attributes = log_append_time ? header.attributes | flag : header.attributes & ~flag;
  batch.rewrite(header, batch.payload());
}

}  // namespace

std::optional<AppendResult> validate_batch(IncomingBatch& batch, const LogConfig& config, protocol::Timestamp now) {
  if (auto refusal = check_batch_header(batch, config)) return refusal;
  if (batch.header.codec() != protocol::Codec::none) return std::nullopt;
  return check_records(batch, batch.payload(), config, now);
}

std::optional<AppendResult> check_records(IncomingBatch& batch, protocol::ByteView records, const LogConfig& config,
                                          protocol::Timestamp now) {
  AppendResult refusal = invalid_batch("");
  protocol::Timestamp greatest = protocol::no_timestamp;
  protocol::Reader in(records);
  std::int32_t index = 0;
  try {
    for (; index < batch.header.record_count && refusal.record_errors.size() < max_record_errors; ++index) {
      const RecordOutline record = read_record_outline(in);
      const protocol::Timestamp time = timestamp_of(batch.header, record.timestamp_delta);
      greatest = std::max(greatest, time);
      if (record.offset_delta != index) {
        return invalid_batch(fmt::format("record {} has the offset delta {}", index, record.offset_delta));
      }
      if (std::cmp_greater(record.size, config.max_inflated_record_bytes) &&
          batch.header.codec() != protocol::Codec::none) {
        return invalid_batch(fmt::format("record {} inflates to {} bytes, and max.decompressed.message.bytes is {}",
                                         index, record.size, config.max_inflated_record_bytes));
      }
      if (config.compact && !record.has_key) {
        refusal.record_errors.push_back({index, "a compacted topic needs a key in every record"});
      } else if (!timestamp_is_allowed(time, config, now)) {
        refusal.error = protocol::ErrorCode::invalid_timestamp;
        refusal.record_errors.push_back({index, fmt::format("the timestamp {} is too far from now, {}", time, now)});
      }
    }
  } catch (const protocol::DecodeError& error) {
    return invalid_batch(fmt::format("record {} of {} {}", index, batch.header.record_count, error.what()));
  }
  if (!refusal.record_errors.empty()) {
    refusal.message = refusal.record_errors.front().message;
    return refusal;
  }
  if (in.remaining() > 0) return invalid_batch(fmt::format("{} bytes follow the last record", in.remaining()));
  set_max_timestamp(batch, config.log_append_time ? now : greatest, config.log_append_time);
  return std::nullopt;
}

}  // namespace broker
