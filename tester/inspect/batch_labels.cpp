#include "tester/inspect/batch_labels.hpp"

#include <fmt/format.h>

#include "protocol/compression.hpp"
#include "tester/inspect/embedded_labels.hpp"
#include "tester/inspect/message_set_labels.hpp"
#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::BatchHeader;
using protocol::Reader;

std::string attributes_text(std::int64_t bits) {
  namespace attribute = protocol::batch_attribute;
  const BatchHeader header{.attributes = static_cast<std::uint16_t>(bits)};
  constexpr std::uint16_t delete_horizon = 0x40;
  std::string text = fmt::format("{}, {}", codec_text(bits), timestamp_type_text(bits));
  if (header.has(attribute::transactional)) text += ", transactional";
  if (header.has(attribute::control)) text += ", control";
  if (header.has(delete_horizon)) text += ", BaseTimestamp is the delete horizon";
  return text;
}

std::string none_if_negative(std::int64_t number) { return number < 0 ? "none" : ""; }

class BatchWalk {
 public:
  BatchWalk(Reader in, const std::string& path, LogKind kind, const LabelSink& sink)
      : batch_(in.rest()), path_(path), kind_(kind), sink_(sink), fields_(in, path, sink) {}

  void run() {
    fields_.read_all([this] {
      read_header();
      if (header_.codec() == protocol::Codec::none) return read_records(fields_, sink_);
      read_compressed();
    });
  }

 private:
  std::string subject() const { return path_.empty() ? "the batch" : path_; }
  bool is_whole() const { return declared_batch_bytes(batch_) == batch_.size(); }

  void read_header() {
    header_.base_offset = fields_.integer<std::int64_t>("BaseOffset");
    read_length();
    fields_.integer<std::int32_t>("PartitionLeaderEpoch");
    if (const auto magic = fields_.integer<std::int8_t>("Magic"); magic != protocol::batch_magic) {
      throw protocol::DecodeError(fmt::format("is {}, but a record batch has 2", magic), 0);
    }
    fields_.crc(is_whole() ? std::optional(protocol::compute_batch_crc(batch_)) : std::nullopt, subject());
    header_.attributes = static_cast<std::uint16_t>(fields_.integer<std::int16_t>("Attributes", attributes_text));
    fields_.integer<std::int32_t>("LastOffsetDelta");
    fields_.integer<std::int64_t>("BaseTimestamp", utc_text);
    fields_.integer<std::int64_t>("MaxTimestamp", utc_text);
    fields_.integer<std::int64_t>("ProducerId", none_if_negative);
    fields_.integer<std::int16_t>("ProducerEpoch", none_if_negative);
    fields_.integer<std::int32_t>("BaseSequence", none_if_negative);
    header_.record_count = fields_.integer<std::int32_t>("RecordCount");
  }

  void read_length() {
    fields_.start("BatchLength");
    header_.length = fields_.in().integer<std::int32_t>();
    Label label{.type = "INT32", .value = std::to_string(header_.length), .json = header_.length};
    if (!declared_batch_bytes(batch_)) {
      label.problem = fmt::format("{} has a length of {}, too little for a batch", subject(), header_.length);
    } else if (!is_whole()) {
      label.problem = cut_short_text(subject(), batch_.size(), header_.size_bytes());
    }
    fields_.add(std::move(label));
  }

  void read_compressed() {
    fields_.start("CompressedRecords");
    const protocol::ByteView payload = fields_.in().take(fields_.in().remaining());
    if (payload.empty()) throw protocol::DecodeError("is missing", 0);
    Label label;
    const auto plain = inflate_and_describe(header_.codec(), payload, subject(), label);
    fields_.add(std::move(label));
    if (!plain) return;
    const LabelSink inflated_sink = marked_inflated(sink_);
    FieldReader inflated(Reader(*plain), path_, inflated_sink);
    inflated.read_all([&] { read_records(inflated, inflated_sink); });
  }

  void read_records(FieldReader& records, const LabelSink& sink) const {
    for (std::int32_t i = 0; i < header_.record_count; ++i) {
      const std::string name = fmt::format("Records[{}]", i);
      const auto record = records.varint_bytes(name);
      if (!record || record->remaining() == 0) throw protocol::DecodeError("has no bytes", 0);
      FieldReader fields(*record, records.path_of(name), sink);
      fields.read_all([&] { read_record(fields, sink); });
    }
  }

  void read_record(FieldReader& fields, const LabelSink& sink) const {
    fields.integer<std::int8_t>("Attributes");
    fields.varlong("TimestampDelta");
    fields.varint("OffsetDelta", [this](std::int64_t delta) {
      return fmt::format("offset {}", wrapping_sum(header_.base_offset, delta));
    });
    const RecordLayout layout = layout_of_record(fields.in(), kind_, header_.has(protocol::batch_attribute::control));
    walk_payload(layout.key, fields.varint_bytes("Key"), fields.path_of("Key"), sink);
    walk_payload(layout.value, fields.varint_bytes("Value"), fields.path_of("Value"), sink, layout.problem);
    for (std::size_t i = 0, count = fields.varint_count("Headers"); i < count; ++i) {
      for (const std::string_view part : {"Key", "Value"}) {
        const std::string name = fmt::format("Headers[{}].{}", i, part);
        walk_payload(std::nullopt, fields.varint_bytes(name), fields.path_of(name), sink);
      }
    }
  }

  protocol::ByteView batch_;
  const std::string& path_;
  LogKind kind_;
  const LabelSink& sink_;
  FieldReader fields_;
  BatchHeader header_;
};

}  // namespace

std::string codec_text(std::int64_t attributes) {
  const protocol::Codec codec = BatchHeader{.attributes = static_cast<std::uint16_t>(attributes)}.codec();
  if (codec == protocol::Codec::none) return "not compressed";
  return codec > protocol::Codec::zstd ? "an unknown codec" : std::string(protocol::name_of(codec));
}

std::string timestamp_type_text(std::int64_t attributes) {
  return (attributes & protocol::batch_attribute::log_append_time) != 0 ? "LogAppendTime" : "CreateTime";
}

std::string cut_short_text(std::string_view subject, std::size_t bytes, std::int64_t declared_bytes) {
  return fmt::format("{} is cut short: {} of its {} bytes are here", subject, bytes, declared_bytes);
}

std::optional<protocol::Bytes> inflate_and_describe(protocol::Codec codec, protocol::ByteView payload,
                                                    std::string_view subject, Label& label) {
  label.type = "BYTES";
  label.value = counted(payload.size(), "byte");
  label.json = hex_json(payload);  // no two compressors agree, so the records alone could not give these bytes again
  try {
    protocol::Bytes plain = protocol::inflate(codec, payload, max_inspected_inflated_bytes);
    label.value += fmt::format(" that inflate to {}", plain.size());
    return plain;
  } catch (const protocol::CompressionError& error) {
    label.problem = fmt::format("{} cannot be inflated: {}", subject, error.what());
    return std::nullopt;
  }
}

std::int64_t wrapping_sum(std::int64_t base, std::int64_t delta) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(base) + static_cast<std::uint64_t>(delta));
}

std::optional<std::size_t> declared_batch_bytes(protocol::ByteView start) {
  namespace layout = protocol::batch_layout;
  if (start.size() < layout::leader_epoch) return std::nullopt;
  const BatchHeader header{.length = protocol::load_big_endian<std::int32_t>(&start[layout::length])};
  const bool may_be_old = start.size() <= layout::magic || start[layout::magic] < protocol::batch_magic;
  const std::int64_t least_bytes = may_be_old ? least_old_message_bytes : layout::header_bytes;
  if (header.size_bytes() < least_bytes) return std::nullopt;
  return static_cast<std::size_t>(header.size_bytes());
}

void walk_batch(Reader in, const std::string& path, LogKind kind, const LabelSink& sink) {
  if (starts_like_old_message(in.rest())) return walk_old_message(in, path, kind, sink);
  BatchWalk(in, path, kind, sink).run();
}

void walk_batches(Reader in, const std::string& owner, LogKind kind, const LabelSink& sink) {
  for (std::size_t i = 0; in.remaining() > 0; ++i) {
    const std::size_t size = std::min(declared_batch_bytes(in.rest()).value_or(SIZE_MAX), in.remaining());
    walk_batch(in.split(size), protocol::path_below(owner, fmt::format("Batches[{}]", i)), kind, sink);
  }
}

}  // namespace tester
