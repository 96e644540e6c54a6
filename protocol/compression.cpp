#include "protocol/compression.hpp"

#include <fmt/format.h>
#include <lz4frame.h>
#include <snappy-c.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "protocol/writer.hpp"

namespace protocol {
namespace {

constexpr std::string_view framed_snappy_magic{"\x82SNAPPY\0", 8};
constexpr std::size_t framed_snappy_header_bytes = 16;  // the magic and two version numbers
constexpr int gzip_window_bits = 15 + 16;               // the 16 asks zlib for gzip's framing

[[noreturn]] void fail_corrupt(Codec codec) {
  throw CompressionError(fmt::format("the records are not valid {}", name_of(codec)));
}

void check_inflated_size(std::size_t size, std::size_t max_bytes) {
  if (size > max_bytes) throw InflatedTooLarge(fmt::format("the records inflate to more than {} bytes", max_bytes));
}

// What one call of a streaming decompressor did.
struct Progress {
  std::size_t consumed;
  std::size_t produced;
  bool frame_ended;
};

// Calls `step(input, room)` until the input is used up, at the end of a frame.
template <class Step>
Bytes inflate_stream(Codec codec, ByteView input, std::size_t max_bytes, Step step) {
  Bytes plain;
  std::size_t size = 0;
  while (true) {
    if (size == plain.size()) plain.resize(std::min(2 * size + 4 * input.size() + 1024, max_bytes + 1));
    const Progress progress = step(input, std::span(plain).subspan(size));
    input = input.subspan(progress.consumed);
    size += progress.produced;
    check_inflated_size(size, max_bytes);
    if (progress.frame_ended && input.empty()) break;
    if (progress.consumed == 0 && progress.produced == 0) fail_corrupt(codec);
  }
  plain.resize(size);
  return plain;
}

void point_at(z_stream& stream, ByteView input, std::span<std::uint8_t> room) {
  stream.next_in = input.data();
  stream.avail_in = static_cast<uInt>(input.size());
  stream.next_out = room.data();
  stream.avail_out = static_cast<uInt>(room.size());
}

Bytes inflate_gzip(ByteView payload, std::size_t max_bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, gzip_window_bits) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);
  return inflate_stream(Codec::gzip, payload, max_bytes, [&](ByteView input, std::span<std::uint8_t> room) {
    point_at(stream, input, room);
    const int status = ::inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) fail_corrupt(Codec::gzip);
    const Progress progress{input.size() - stream.avail_in, room.size() - stream.avail_out, status == Z_STREAM_END};
    if (progress.frame_ended) inflateReset(&stream);
    return progress;
  });
}

Bytes inflate_lz4(ByteView payload, std::size_t max_bytes) {
  LZ4F_dctx* context = nullptr;
  if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0) throw std::bad_alloc();
  const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> cleanup(context,
                                                                                     LZ4F_freeDecompressionContext);
  return inflate_stream(Codec::lz4, payload, max_bytes, [&](ByteView input, std::span<std::uint8_t> room) {
    std::size_t consumed = input.size();
    std::size_t produced = room.size();
    const std::size_t status = LZ4F_decompress(context, room.data(), &produced, input.data(), &consumed, nullptr);
    if (LZ4F_isError(status) != 0) fail_corrupt(Codec::lz4);
    return Progress{consumed, produced, status == 0};
  });
}

Bytes inflate_zstd(ByteView payload, std::size_t max_bytes) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  return inflate_stream(Codec::zstd, payload, max_bytes, [&](ByteView input, std::span<std::uint8_t> room) {
    ZSTD_inBuffer from{input.data(), input.size(), 0};
    ZSTD_outBuffer to{room.data(), room.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context.get(), &to, &from);
    if (ZSTD_isError(status) != 0) fail_corrupt(Codec::zstd);
    return Progress{from.pos, to.pos, status == 0};
  });
}

void inflate_snappy_block(ByteView block, Bytes& plain, std::size_t max_bytes) {
  const char* input = as_text(block).data();
  std::size_t size = 0;
  if (snappy_uncompressed_length(input, block.size(), &size) != SNAPPY_OK) fail_corrupt(Codec::snappy);
  const std::size_t start = plain.size();
  check_inflated_size(start + size, max_bytes);
  // The length is only the sender's word: check the block before making room for it.
  if (snappy_validate_compressed_buffer(input, block.size()) != SNAPPY_OK) fail_corrupt(Codec::snappy);
  plain.resize(start + size);
  snappy_uncompress(input, block.size(), reinterpret_cast<char*>(plain.data() + start), &size);
}

Bytes inflate_snappy(ByteView payload, std::size_t max_bytes) {
  Bytes plain;
  if (!as_text(payload).starts_with(framed_snappy_magic)) {
    inflate_snappy_block(payload, plain, max_bytes);
    return plain;
  }
  try {
    Reader in(payload);
    in.take(framed_snappy_header_bytes);
    while (in.remaining() > 0) inflate_snappy_block(in.take(in.integer<std::uint32_t>()), plain, max_bytes);
  } catch (const DecodeError&) {
    fail_corrupt(Codec::snappy);
  }
  return plain;
}

// Each of these fills a buffer that is large enough, and returns how much of it was used.
std::size_t compress_gzip(ByteView plain, Bytes& packed) {
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(deflateBound(&stream, plain.size()));
  point_at(stream, plain, packed);
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  // The header names the system that zlib was built for. Saying "Unix" everywhere keeps a seed's bytes the same.
  constexpr std::size_t system_at = 9;
  packed[system_at] = 3;
  return stream.total_out;
}

std::size_t compress_snappy(ByteView plain, Bytes& packed) {
  std::size_t size = snappy_max_compressed_length(plain.size());
  packed.resize(size);
  snappy_compress(as_text(plain).data(), plain.size(), reinterpret_cast<char*>(packed.data()), &size);
  return size;
}

std::size_t compress_lz4(ByteView plain, Bytes& packed) {
  LZ4F_preferences_t preferences{};
  preferences.frameInfo.blockMode = LZ4F_blockIndependent;  // the Java client reads no other kind
  packed.resize(LZ4F_compressFrameBound(plain.size(), &preferences));
  return LZ4F_compressFrame(packed.data(), packed.size(), plain.data(), plain.size(), &preferences);
}

std::size_t compress_zstd(ByteView plain, Bytes& packed) {
  packed.resize(ZSTD_compressBound(plain.size()));
  return ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), ZSTD_CLEVEL_DEFAULT);
}

}  // namespace

std::string_view name_of(Codec codec) {
  constexpr std::array<std::string_view, 5> names{"none", "gzip", "snappy", "lz4", "zstd"};
  const auto index = static_cast<std::size_t>(codec);
  return index < names.size() ? names[index] : "unknown";
}

Bytes compress(Codec codec, ByteView plain) {
  Bytes packed;
  switch (codec) {
    case Codec::none: return copy_of(plain);
    case Codec::gzip: packed.resize(compress_gzip(plain, packed)); break;
    case Codec::snappy: packed.resize(compress_snappy(plain, packed)); break;
    case Codec::lz4: packed.resize(compress_lz4(plain, packed)); break;
    case Codec::zstd: packed.resize(compress_zstd(plain, packed)); break;
  }
  return packed;
}

Bytes compress_framed_snappy(ByteView plain) {
  constexpr std::size_t block_bytes = 32'768;
  Writer out;
  out.raw(as_bytes(framed_snappy_magic));
  out.integer<std::int32_t>(1);
  out.integer<std::int32_t>(1);
  for (std::size_t at = 0; at < plain.size(); at += block_bytes) {
    out.sized(LengthKind::int32, compress(Codec::snappy, plain.subspan(at, std::min(block_bytes, plain.size() - at))));
  }
  return std::move(out.bytes);
}

Bytes inflate(Codec codec, ByteView payload, std::size_t max_bytes) {
  switch (codec) {
    case Codec::none: return copy_of(payload);
    case Codec::gzip: return inflate_gzip(payload, max_bytes);
    case Codec::snappy: return inflate_snappy(payload, max_bytes);
    case Codec::lz4: return inflate_lz4(payload, max_bytes);
    case Codec::zstd: return inflate_zstd(payload, max_bytes);
  }
  throw CompressionError(fmt::format("there is no codec {}", static_cast<int>(codec)));
}

}  // namespace protocol
