// A record batch: the unit that a producer sends, a log stores and a consumer gets, the same bytes throughout.
#pragma once

#include "protocol/reader.hpp"
#include "protocol/types.hpp"

namespace protocol {

// Where each field of the batch header starts.
namespace batch_layout {
constexpr std::size_t base_offset = 0;
constexpr std::size_t length = 8;  // counts what follows it
constexpr std::size_t leader_epoch = 12;
constexpr std::size_t magic = 16;
constexpr std::size_t crc = 17;  // covers what follows it, so a broker sets the fields above without a new CRC
constexpr std::size_t attributes = 21;
constexpr std::size_t last_offset_delta = 23;
constexpr std::size_t base_timestamp = 27;
constexpr std::size_t max_timestamp = 35;
constexpr std::size_t producer_id = 43;
constexpr std::size_t producer_epoch = 51;
constexpr std::size_t base_sequence = 53;
constexpr std::size_t record_count = 57;
constexpr std::size_t header_bytes = 61;
}  // namespace batch_layout

namespace batch_attribute {
constexpr std::uint16_t codec_mask = 0x07;
constexpr std::uint16_t log_append_time = 0x08;
constexpr std::uint16_t transactional = 0x10;
constexpr std::uint16_t control = 0x20;
}  // namespace batch_attribute

constexpr std::int8_t batch_magic = 2;
constexpr std::int64_t no_producer_id = -1;

enum class Codec : std::uint8_t { none, gzip, snappy, lz4, zstd };

struct BatchHeader {
  Offset base_offset = 0;
  std::int32_t length = 0;
  std::int32_t leader_epoch = -1;
  std::int8_t magic = batch_magic;
  std::uint32_t crc = 0;
  std::uint16_t attributes = 0;
  std::int32_t last_offset_delta = 0;
  Timestamp base_timestamp = 0;
  Timestamp max_timestamp = 0;
  std::int64_t producer_id = no_producer_id;
  std::int16_t producer_epoch = -1;
  std::int32_t base_sequence = -1;
  std::int32_t record_count = 0;

  // Of the whole batch. Less than batch_layout::header_bytes only if the length is corrupt.
  std::int64_t size_bytes() const { return std::int64_t{length} + std::int64_t{batch_layout::leader_epoch}; }
  Offset last_offset() const { return base_offset + last_offset_delta; }
  Codec codec() const { return static_cast<Codec>(attributes & batch_attribute::codec_mask); }
  bool has(std::uint16_t attribute) const { return (attributes & attribute) != 0; }
};

// Reads the first 61 bytes and checks none of them. Throws DecodeError if there are fewer.
BatchHeader read_batch_header(ByteView batch);

// Takes the first batch off `bytes`. Empty, and takes nothing, if they do not start with a whole one.
std::optional<ByteView> take_batch(ByteView& bytes);

// What the CRC field of this whole batch should hold.
std::uint32_t compute_batch_crc(ByteView batch);
void update_batch_crc(std::span<std::uint8_t> batch);

// A record's key, value and headers are views of the bytes that it was read from.
struct RecordHeader {
  std::string_view key;
  std::optional<ByteView> value;
};

struct Record {
  std::int32_t offset_delta = 0;
  std::int64_t timestamp_delta = 0;
  std::optional<ByteView> key;
  std::optional<ByteView> value;
  std::vector<RecordHeader> headers;
};

// Reads one record of an uncompressed batch's, or an inflated batch's, records. Throws DecodeError.
Record read_record(Reader& in);
Bytes encode_records(std::span<const Record> records);

// `header` with its length and CRC worked out, then `payload`: the records, compressed if the attributes say so.
Bytes assemble_batch(const BatchHeader& header, ByteView payload);

// `header` with the count, last offset delta and greatest timestamp of these records.
BatchHeader describing(BatchHeader header, std::span<const Record> records);

// An uncompressed batch of these records.
Bytes build_batch(const BatchHeader& header, std::span<const Record> records);

}  // namespace protocol
