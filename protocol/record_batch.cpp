#include "protocol/record_batch.hpp"

#include <algorithm>

#include "protocol/crc32c.hpp"
#include "protocol/writer.hpp"

namespace protocol {
namespace {

// Inside a record every length is a signed varint, and -1 is null.
std::optional<ByteView> read_record_bytes(Reader& in) {
  const std::int32_t size = in.varint();
  if (size < 0) return std::nullopt;
  return in.take(static_cast<std::size_t>(size));
}

void write_record_bytes(Writer& out, std::optional<ByteView> bytes) {
  out.varint(bytes ? static_cast<std::int64_t>(bytes->size()) : -1);
  if (bytes) out.raw(*bytes);
}

std::size_t read_record_count(Reader& in) {
  const std::size_t start = in.position();
  const std::int32_t count = in.varint();
  if (count < 0) throw DecodeError("has a negative length", start);
  return static_cast<std::size_t>(count);
}

}  // namespace

BatchHeader read_batch_header(ByteView batch) {
  Reader in = Reader(batch).split(batch_layout::header_bytes);
  return {.base_offset = in.integer<Offset>(),
          .length = in.integer<std::int32_t>(),
          .leader_epoch = in.integer<std::int32_t>(),
          .magic = in.integer<std::int8_t>(),
          .crc = in.integer<std::uint32_t>(),
          .attributes = in.integer<std::uint16_t>(),
          .last_offset_delta = in.integer<std::int32_t>(),
          .base_timestamp = in.integer<Timestamp>(),
          .max_timestamp = in.integer<Timestamp>(),
          .producer_id = in.integer<std::int64_t>(),
          .producer_epoch = in.integer<std::int16_t>(),
          .base_sequence = in.integer<std::int32_t>(),
          .record_count = in.integer<std::int32_t>()};
}

std::optional<ByteView> take_batch(ByteView& bytes) {
  if (bytes.size() < batch_layout::header_bytes) return std::nullopt;
  const std::int64_t size = read_batch_header(bytes).size_bytes();
  if (size < std::int64_t{batch_layout::header_bytes} || size > std::ssize(bytes)) return std::nullopt;
  const ByteView batch = bytes.first(static_cast<std::size_t>(size));
  bytes = bytes.subspan(batch.size());
  return batch;
}

std::uint32_t compute_batch_crc(ByteView batch) { return crc32c(batch.subspan(batch_layout::attributes)); }

void update_batch_crc(std::span<std::uint8_t> batch) {
  store_big_endian(&batch[batch_layout::crc], compute_batch_crc(batch));
}

Record read_record(Reader& in) {
  Reader fields = in.split(read_record_count(in));
  fields.take(1);  // attributes, of which none is defined
  Record record;
  record.timestamp_delta = fields.varlong();
  record.offset_delta = fields.varint();
  record.key = read_record_bytes(fields);
  record.value = read_record_bytes(fields);
  for (std::size_t count = read_record_count(fields); count > 0; --count) {
    const std::string_view key = as_text(fields.take(read_record_count(fields)));
    record.headers.push_back({key, read_record_bytes(fields)});
  }
  if (fields.remaining() > 0) throw DecodeError("has bytes after its headers", fields.position());
  return record;
}

Bytes encode_records(std::span<const Record> records) {
  Writer out;
  for (const Record& record : records) {
    Writer fields;
    fields.integer<std::int8_t>(0);
    fields.varint(record.timestamp_delta);
    fields.varint(record.offset_delta);
    write_record_bytes(fields, record.key);
    write_record_bytes(fields, record.value);
    fields.varint(std::ssize(record.headers));
    for (const RecordHeader& header : record.headers) {
      write_record_bytes(fields, as_bytes(header.key));
      write_record_bytes(fields, header.value);
    }
    write_record_bytes(out, fields.bytes);
  }
  return std::move(out.bytes);
}

Bytes assemble_batch(const BatchHeader& header, ByteView payload) {
  Writer out;
  out.integer(header.base_offset);
  out.integer(static_cast<std::int32_t>(batch_layout::header_bytes - batch_layout::leader_epoch + payload.size()));
  out.integer(header.leader_epoch);
  out.integer(header.magic);
  out.integer(header.crc);
  out.integer(header.attributes);
  out.integer(header.last_offset_delta);
  out.integer(header.base_timestamp);
  out.integer(header.max_timestamp);
  out.integer(header.producer_id);
  out.integer(header.producer_epoch);
  out.integer(header.base_sequence);
  out.integer(header.record_count);
  out.raw(payload);
  update_batch_crc(out.bytes);
  return std::move(out.bytes);
}

BatchHeader describing(BatchHeader header, std::span<const Record> records) {
  header.record_count = static_cast<std::int32_t>(records.size());
  header.last_offset_delta = records.empty() ? -1 : records.back().offset_delta;
  header.max_timestamp = header.base_timestamp;
  for (const Record& record : records) {
    header.max_timestamp = std::max(header.max_timestamp, header.base_timestamp + record.timestamp_delta);
  }
  return header;
}

Bytes build_batch(const BatchHeader& header, std::span<const Record> records) {
  return assemble_batch(describing(header, records), encode_records(records));
}

}  // namespace protocol
