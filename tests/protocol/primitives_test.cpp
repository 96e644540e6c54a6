#include <gmock/gmock.h>

#include <random>

#include "protocol/compression.hpp"
#include "protocol/crc32c.hpp"
#include "protocol/writer.hpp"

namespace protocol {
namespace {

TEST(Varint, SmallNumbersOfEitherSignAreShort) {
  Writer out;
  for (const int value : {0, -1, 1, -2, 64, -65}) out.varint(value);
  EXPECT_EQ(to_hex(out.bytes, " "), "00 01 02 03 80 01 81 01");
}

TEST(Varint, EveryWidthRoundTrips) {
  std::mt19937_64 random(1);
  for (unsigned round = 0; round < 1000; ++round) {
    const std::int64_t value = static_cast<std::int64_t>(random()) >> (round % 64);
    Writer out;
    out.varint(value);
    EXPECT_EQ(Reader(out.bytes).varlong(), value);
  }
}

TEST(Varint, OneThatNeverEndsIsRefused) {
  const Bytes endless(6, 0x80);
  EXPECT_THROW(Reader(endless).unsigned_varint(), DecodeError);
}

TEST(Uuid, IsWrittenAsKafkaWritesIt) {
  const auto id = Uuid::from_string("00000000-0000-4000-8000-000000000091");
  EXPECT_EQ(id->to_base64(), "AAAAAAAAQACAAAAAAAAAkQ");
  EXPECT_EQ(Uuid::from_base64("AAAAAAAAQACAAAAAAAAAkQ"), id);
  EXPECT_FALSE(Uuid::from_base64("AAAAAAAAQACAAAAAAAAAk!"));
}

TEST(Crc32c, GivesTheStandardCheckValue) { EXPECT_EQ(crc32c(as_bytes("123456789")), 0xe3069283); }

TEST(RecordBatch, ReadsBackWhatWasBuilt) {
  const std::vector<Record> records{{.value = as_bytes("a")},
                                    {.offset_delta = 1, .timestamp_delta = 9, .headers = {{"h", std::nullopt}}}};
  const Bytes batch = build_batch({.base_offset = 40, .base_timestamp = 100}, records);
  const BatchHeader header = read_batch_header(batch);
  EXPECT_EQ(header.last_offset(), 41);
  EXPECT_EQ(header.max_timestamp, 109);
  EXPECT_EQ(header.crc, compute_batch_crc(batch));
  Reader in(ByteView(batch).subspan(batch_layout::header_bytes));
  EXPECT_EQ(as_text(*read_record(in).value), "a");
  EXPECT_EQ(read_record(in).headers.at(0).key, "h");

  ByteView torn = ByteView(batch).first(batch.size() - 1);
  EXPECT_FALSE(take_batch(torn));
}

TEST(Compression, EachCodecRoundTripsAndKeepsToItsCap) {
  const Bytes plain(100'000, 'x');
  std::vector<std::pair<Codec, Bytes>> packed{{Codec::snappy, compress_framed_snappy(plain)}};
  for (const Codec codec : {Codec::gzip, Codec::snappy, Codec::lz4, Codec::zstd}) {
    packed.emplace_back(codec, compress(codec, plain));
  }
  for (const auto& [codec, bytes] : packed) {
    EXPECT_EQ(inflate(codec, bytes, plain.size()), plain);
    EXPECT_THROW(inflate(codec, bytes, plain.size() - 1), InflatedTooLarge);
    EXPECT_THROW(inflate(codec, ByteView(bytes).first(bytes.size() - 3), plain.size()), CompressionError);
  }
}

}  // namespace
}  // namespace protocol
