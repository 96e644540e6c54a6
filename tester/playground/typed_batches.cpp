#include "tester/playground/typed_batches.hpp"

#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "protocol/compression.hpp"
#include "protocol/writer.hpp"
#include "tester/inspect/batch_labels.hpp"
#include "tester/mapping.hpp"

namespace tester {
namespace {

template <class Int>
Int number_or(const Mapping& fields, const std::string& key, Int otherwise) {
  const std::int64_t number = fields.number(key).value_or(otherwise);
  const bool has_wrapped = fields[key].is_number_unsigned() && number < 0;
  if (has_wrapped || !std::in_range<Int>(number))
    fields.refuse(fmt::format("\"{}\" needs an integer of {} bits", key, 8 * sizeof(Int)));
  return static_cast<Int>(number);
}

std::string entry_path(const Mapping& owner, std::string_view list, std::size_t index) {
  return fmt::format("{}.{}[{}]", owner.where(), list, index);
}

// A length, which is -1 for null, and then the bytes. A record has varints where an old message has an INT32.
void write_payload(protocol::Writer& out, const Mapping& fields, const std::string& key, bool has_varints = true) {
  const bool is_null = fields[key].is_null();
  const Bytes bytes = is_null ? Bytes() : typed_payload(fields[key], path_below(fields.where(), key));
  const std::int32_t length = is_null ? -1 : static_cast<std::int32_t>(bytes.size());
  has_varints ? out.varint(length) : out.integer(length);
  out.raw(bytes);
}

// Encodes the records, and notes in `header` what they imply.
Bytes typed_records(const Mapping& batch, protocol::BatchHeader& header) {
  protocol::Writer out;
  std::int64_t latest = 0;
  for (const Json& typed : batch.entries("Records")) {
    const Json given = typed.is_string() ? Json{{"Value", typed}} : typed;
    const Mapping record(given, entry_path(batch, "Records", header.record_count),
                         {"Key", "Value", "Headers", "Attributes", "TimestampDelta", "OffsetDelta"});
    const auto timestamp_delta = number_or<std::int64_t>(record, "TimestampDelta", 0);
    latest = std::max(latest, timestamp_delta);
    header.last_offset_delta = number_or(record, "OffsetDelta", header.record_count++);
    protocol::Writer fields;
    fields.integer(number_or<std::int8_t>(record, "Attributes", 0));
    fields.varint(timestamp_delta);
    fields.varint(header.last_offset_delta);
    write_payload(fields, record, "Key");
    write_payload(fields, record, "Value");
    const std::span<const Json> headers = record.entries("Headers");
    fields.varint(std::ssize(headers));
    for (std::size_t i = 0; i < headers.size(); ++i) {
      const Mapping pair(headers[i], entry_path(record, "Headers", i), {"Key", "Value"});
      write_payload(fields, pair, "Key");
      write_payload(fields, pair, "Value");
    }
    out.varint(std::ssize(fields.bytes));
    out.raw(fields.bytes);
  }
  header.max_timestamp = wrapping_sum(header.base_timestamp, latest);
  return std::move(out.bytes);
}

// The client's own compressed bytes are used for as long as they hold these records.
Bytes compressed_records(const Mapping& batch, protocol::Codec codec, const Bytes& records) {
  if (batch.has("CompressedRecords")) {
    Bytes given = typed_payload(batch["CompressedRecords"], path_below(batch.where(), "CompressedRecords"));
    Label unused;
    if (!batch.has("Records") || inflate_and_describe(codec, given, "", unused) == records) return given;
  }
  return codec > protocol::Codec::zstd ? records : protocol::compress(codec, records);
}

protocol::Timestamp timestamp_now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now()).time_since_epoch().count();
}

Bytes typed_batch(const Json& value, const std::string& path) {
  const Mapping batch(value, path,
                      {"Records", "BaseOffset", "BatchLength", "PartitionLeaderEpoch", "Magic", "Crc", "Attributes",
                       "LastOffsetDelta", "BaseTimestamp", "MaxTimestamp", "ProducerId", "ProducerEpoch",
                       "BaseSequence", "RecordCount", "CompressedRecords"});
  protocol::BatchHeader header{
      .attributes = static_cast<std::uint16_t>(number_or<std::int16_t>(batch, "Attributes", 0)),
      .base_timestamp = number_or(batch, "BaseTimestamp", timestamp_now())};
  const Bytes records = typed_records(batch, header);
  const auto take = [&](const char* key, auto& field) { field = number_or(batch, key, field); };
  take("BaseOffset", header.base_offset);
  take("PartitionLeaderEpoch", header.leader_epoch);
  take("Magic", header.magic);
  take("LastOffsetDelta", header.last_offset_delta);
  take("MaxTimestamp", header.max_timestamp);
  take("ProducerId", header.producer_id);
  take("ProducerEpoch", header.producer_epoch);
  take("BaseSequence", header.base_sequence);
  take("RecordCount", header.record_count);

  Bytes bytes = protocol::assemble_batch(header, compressed_records(batch, header.codec(), records));
  const protocol::BatchHeader right = protocol::read_batch_header(bytes);
  protocol::store_big_endian(&bytes[protocol::batch_layout::length], number_or(batch, "BatchLength", right.length));
  protocol::store_big_endian(&bytes[protocol::batch_layout::crc], number_or(batch, "Crc", right.crc));
  return bytes;
}

// Magic 0 or 1. Only a capture of an old client has these, so nothing is worked out.
Bytes typed_old_message(const Json& value, const std::string& path) {
  const Mapping message(value, path,
                        {"Offset", "MessageSize", "Crc", "Magic", "Attributes", "Timestamp", "Key", "Value",
                         "CompressedMessages", "Messages"});
  protocol::Writer out;
  out.integer(number_or<std::int64_t>(message, "Offset", 0));
  out.integer(number_or<std::int32_t>(message, "MessageSize", 0));
  out.integer(number_or<std::uint32_t>(message, "Crc", 0));
  out.integer(number_or<std::int8_t>(message, "Magic", 0));
  out.integer(number_or<std::int8_t>(message, "Attributes", 0));
  if (message.has("Timestamp")) out.integer(number_or<std::int64_t>(message, "Timestamp", 0));
  write_payload(out, message, "Key", false);
  write_payload(out, message, message.has("CompressedMessages") ? "CompressedMessages" : "Value", false);
  return std::move(out.bytes);
}

}  // namespace

Bytes typed_payload(const Json& value, const std::string& path) {
  if (value.is_string()) return protocol::copy_of(protocol::as_bytes(plain_text(value)));
  const bool is_hex = value.size() == 1 && value.contains("hex") && value["hex"].is_string();
  if (auto bytes = is_hex ? protocol::from_hex(plain_text(value["hex"])) : std::nullopt) return std::move(*bytes);
  throw RigError(fmt::format(R"({} must be a string, or pairs of hex digits as in {{"hex": "00ff"}}, not {})", path,
                             to_text(value)));
}

Bytes typed_batches(const Json& value, const std::string& path) {
  if (value.is_array()) return typed_batch({{"Records", value}}, path);
  if (!value.contains("Batches")) return typed_batch(value, path);
  const Mapping records(value, path, {"Batches"});
  Bytes bytes;
  std::size_t index = 0;
  for (const Json& batch : records.entries("Batches")) {
    const std::string where = entry_path(records, "Batches", index++);
    protocol::append(bytes,
                     batch.contains("MessageSize") ? typed_old_message(batch, where) : typed_batch(batch, where));
  }
  return bytes;
}

}  // namespace tester
