#include "tester/inspect/message_set_labels.hpp"

#include <fmt/format.h>
#include <lz4frame.h>
#include <zlib.h>

#include "protocol/compression.hpp"
#include "tester/inspect/batch_labels.hpp"
#include "tester/inspect/embedded_labels.hpp"
#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::ByteView;
using protocol::Codec;
using protocol::Offset;
using protocol::Reader;

// A message has its size and its magic where a batch has them, which is how a reader tells the two apart.
constexpr std::size_t magic_position = protocol::batch_layout::magic;
constexpr std::size_t old_crc_position = magic_position - 4;

std::uint32_t compute_message_crc(ByteView message) {
  return crc32_z(0, &message[magic_position], message.size() - magic_position);
}

Reader take_old_message(Reader& set) {
  return set.split(std::min(declared_batch_bytes(set.rest()).value_or(SIZE_MAX), set.remaining()));
}

// With magic 0, Kafka worked out the checksum byte of LZ4's frame header wrongly (KIP-57), so every client had to.
protocol::Bytes with_right_lz4_checksum(ByteView payload) {
  constexpr std::size_t flags_position = 4;
  constexpr std::uint8_t has_content_size = 0x08;
  protocol::Bytes frame = protocol::copy_of(payload);
  if (frame.size() <= flags_position) return frame;
  const std::size_t checksum_position = (frame[flags_position] & has_content_size) != 0 ? 14 : 6;
  LZ4F_dctx* context = nullptr;
  if (frame.size() <= checksum_position || LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0)
    return frame;
  // The library can check the byte but does not give it out, so each value is tried.
  for (int tries = 0; tries < 256; ++tries, ++frame[checksum_position]) {
    LZ4F_frameInfo_t info{};
    std::size_t size = frame.size();
    LZ4F_resetDecompressionContext(context);
    if (LZ4F_isError(LZ4F_getFrameInfo(context, &info, frame.data(), &size)) == 0) break;
  }
  LZ4F_freeDecompressionContext(context);
  return frame;
}

class OldMessageWalk {
 public:
  // `first_offset` is what this message's offset counts from, if it lies inside another.
  OldMessageWalk(Reader in, std::string path, LogKind kind, const LabelSink& sink, std::optional<Offset> first_offset)
      : message_(in.rest()),
        path_(std::move(path)),
        kind_(kind),
        sink_(sink),
        first_offset_(first_offset),
        fields_(in, path_, sink) {}

  void run() {
    fields_.read_all([this] {
      read_header();
      if (codec_ == Codec::none) return read_key_and_value();
      if (first_offset_) throw protocol::DecodeError("says that it is compressed twice, which Kafka refuses", 0);
      read_compressed();
    });
  }

 private:
  std::string subject() const { return path_.empty() ? "the message" : path_; }

  void read_header() {
    offset_ = fields_.integer<Offset>("Offset", [this](Offset offset) {
      return first_offset_.value_or(0) == 0 ? "" : fmt::format("offset {}", wrapping_sum(*first_offset_, offset));
    });
    fields_.start("MessageSize");
    const auto size = fields_.in().integer<std::int32_t>();
    const std::int64_t declared = std::int64_t{size} + std::int64_t{old_crc_position};
    const bool is_whole = declared == std::ssize(message_) && message_.size() > magic_position;
    fields_.add({.type = "INT32",
                 .value = std::to_string(size),
                 .problem = is_whole ? "" : cut_short_text(subject(), message_.size(), declared),
                 .json = size});
    fields_.crc(is_whole ? std::optional(compute_message_crc(message_)) : std::nullopt, subject());
    magic_ = fields_.integer<std::int8_t>("Magic");
    if (magic_ != 0 && magic_ != 1) throw protocol::DecodeError(fmt::format("is {}, not 0 or 1", magic_), 0);
    const auto attributes = fields_.integer<std::int8_t>("Attributes", [this](std::int64_t bits) {
      return magic_ == 0 ? codec_text(bits) : fmt::format("{}, {}", codec_text(bits), timestamp_type_text(bits));
    });
    codec_ = protocol::BatchHeader{.attributes = static_cast<std::uint8_t>(attributes)}.codec();
    if (magic_ == 1) fields_.integer<std::int64_t>("Timestamp", utc_text);
  }

  void read_key_and_value() {
    const RecordLayout layout = layout_of_old_message(fields_.in(), kind_);
    walk_payload(layout.key, fields_.int32_bytes("Key"), fields_.path_of("Key"), sink_);
    walk_payload(layout.value, fields_.int32_bytes("Value"), fields_.path_of("Value"), sink_, layout.problem);
  }

  void read_compressed() {
    walk_payload(std::nullopt, fields_.int32_bytes("Key"), fields_.path_of("Key"), sink_);
    const auto value = fields_.int32_bytes("CompressedMessages");
    if (!value || value->remaining() == 0) throw protocol::DecodeError("is missing", 0);
    const bool has_wrong_checksum = magic_ == 0 && codec_ == Codec::lz4;
    const protocol::Bytes mended = has_wrong_checksum ? with_right_lz4_checksum(value->rest()) : protocol::Bytes();
    Label label{.path = fields_.path_of("CompressedMessages"),
                .begin = value->position(),
                .end = value->position() + value->remaining()};
    const auto plain =
        inflate_and_describe(codec_, has_wrong_checksum ? ByteView(mended) : value->rest(), subject(), label);
    sink_(std::move(label));
    if (!plain) return;
    const LabelSink inner_sink = marked_inflated(sink_);
    const Offset first_offset = first_inner_offset(Reader(*plain));
    Reader set(*plain);
    for (std::size_t i = 0; set.remaining() > 0; ++i) {
      const std::string path = fields_.path_of(fmt::format("Messages[{}]", i));
      OldMessageWalk(take_old_message(set), path, kind_, inner_sink, first_offset).run();
    }
  }

  // With magic 1 the inner offsets are relative, and the outer one is that of the last. A producer may leave it at 0.
  Offset first_inner_offset(Reader set) const {
    if (magic_ == 0 || offset_ <= 0) return 0;
    Offset last = 0;
    while (set.remaining() >= least_old_message_bytes) last = take_old_message(set).integer<Offset>();
    return last >= 0 && last <= offset_ ? offset_ - last : 0;
  }

  ByteView message_;
  std::string path_;
  LogKind kind_;
  const LabelSink& sink_;
  std::optional<Offset> first_offset_;
  FieldReader fields_;
  Offset offset_ = 0;
  std::int8_t magic_ = 0;
  Codec codec_ = Codec::none;
};

}  // namespace

bool starts_like_old_message(ByteView start) {
  const std::size_t size = declared_batch_bytes(start).value_or(0);
  if (size == 0 || start.size() <= magic_position || start[magic_position] > 1) return false;
  const auto crc = protocol::load_big_endian<std::uint32_t>(&start[old_crc_position]);
  if (size <= start.size() && crc == compute_message_crc(start.first(size))) return true;
  // Failing that, the lengths of its key and value must add up to its size, as far as they are here.
  std::size_t position = magic_position + (start[magic_position] == 1 ? 10 : 2);
  for (int field = 0; field < 2 && position <= size; ++field) {
    if (position + 4 > start.size()) return size > start.size();
    const auto length = protocol::load_big_endian<std::int32_t>(&start[position]);
    if (length < -1) return false;
    position += 4 + static_cast<std::size_t>(std::max(length, 0));
  }
  return position == size;
}

void walk_old_message(Reader in, const std::string& path, LogKind kind, const LabelSink& sink) {
  OldMessageWalk(in, path, kind, sink, std::nullopt).run();
}

}  // namespace tester
