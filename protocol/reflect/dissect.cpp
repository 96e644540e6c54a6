#include "protocol/reflect/dissect.hpp"

#include <fmt/format.h>

#include <bit>

#include "protocol/header.hpp"
#include "protocol/reflect/frame_layout.hpp"

namespace protocol {
namespace {

// Every entry costs a span and a JSON value, so this is lower than what the typed decoder allows.
constexpr std::size_t max_spans = 500'000;

constexpr FieldSchema size_field{"Size", FieldType::int32, false, {since(0), no_versions, untagged, false}, "", {}};

// Fills values in place, so that what was read before an error is kept.
class Dissector {
 public:
  Dissector(ByteView bytes, Dissection& result, Economy economy) : in_(bytes), result_(result), economy_(economy) {}

  void skip(std::size_t size) { in_.take(size); }

  void read_size() {
    Json size;
    read_field(size_field, "Size", size);
  }

  void read_message(const MessageSchema& schema, Version version, const std::string& path, Json& into) {
    dialect_ = schema.dialect(version);
    read_struct(schema.fields, path, into);
  }

  void expect_end() {
    path_.clear();
    if (in_.remaining() == 0) return;
    const std::size_t left = in_.remaining();
    throw DecodeError(fmt::format("{} {} the last field", left, left == 1 ? "byte follows" : "bytes follow"),
                      in_.position());
  }

  template <class Read>
  void noting_errors(Read read) {
    try {
      read();
    } catch (const DecodeError& error) {
      result_.error = Malformed{path_, error.what(), error.position};
    }
  }

 private:
  void require_known(std::size_t begin) const {
    if (in_.position() > economy_.known_bytes) throw DecodeError(past_known_bytes, begin);
  }

  void note(const std::string& path, SpanRole role, std::size_t begin, const FieldSchema* field, Json value) {
    if (result_.spans.size() == max_spans) throw DecodeError(fmt::format("is past {} fields", max_spans), begin);
    if (role != SpanRole::value || field->type != FieldType::records) require_known(begin);
    result_.spans.push_back({path, role, begin, in_.position(), field, std::move(value)});
  }

  bool is_present(const FieldSchema& field) const { return field.layout.present.contains(dialect_.version); }

  void read_struct(std::span<const FieldSchema> fields, const std::string& path, Json& into) {
    into = object_with_room(fields.size());
    for (const FieldSchema& field : fields) {
      if (!is_present(field)) continue;
      Json& value = into[std::string(field.name)];
      if (field.layout.tag == untagged) {
        read_field(field, path_below(path, field.name), value);
      } else {
        value = default_value(field, dialect_.version);
      }
    }
    if (dialect_.flexible) read_tags(fields, path, into);
  }

  void read_tags(std::span<const FieldSchema> fields, const std::string& path, Json& into) {
    const std::string section = path_below(path, "TaggedFields");
    path_ = section;
    const std::size_t count_begin = in_.position();
    const std::uint32_t count = in_.unsigned_varint();
    note(path, SpanRole::tag_count, count_begin, nullptr, count);
    std::int64_t previous = -1;
    for (std::uint32_t i = 0; i < count; ++i) {
      path_ = section;
      const std::size_t begin = in_.position();
      const std::uint32_t tag = in_.unsigned_varint();
      if (tag <= previous) throw DecodeError(fmt::format("has tag {} after tag {}", tag, previous), begin);
      previous = tag;
      const std::uint32_t size = in_.unsigned_varint();
      const auto known = std::ranges::find_if(
          fields, [&](const FieldSchema& field) { return field.layout.tag == previous && is_present(field); });
      if (known == fields.end()) {
        note(path, SpanRole::tag_header, begin, nullptr, tag);
        const std::size_t content_begin = in_.position();
        const ByteView bytes = in_.take(size);
        require_known(content_begin);
        const std::string content = to_hex(bytes);
        note(path, SpanRole::unknown_tag, content_begin, nullptr, content);
        into[unknown_tags_key][std::to_string(tag)] = content;
      } else {
        note(path_below(path, known->name), SpanRole::tag_header, begin, &*known, tag);
        read_within(size, *known, path_below(path, known->name), into[std::string(known->name)]);
      }
    }
  }

  void read_within(std::size_t size, const FieldSchema& field, const std::string& path, Json& into) {
    const Reader content = in_.split(size);
    const Reader after = std::exchange(in_, content);
    read_field(field, path, into);
    if (in_.remaining() > 0) throw DecodeError("is shorter than its tag's size says", in_.position());
    in_ = after;
  }

  void read_field(const FieldSchema& field, const std::string& path, Json& into) {
    path_ = path;
    const bool nullable = field.layout.nullable.contains(dialect_.version);
    into = nullptr;
    if (!field.is_array) return read_entry(field, nullable, path, into);
    const auto count = read_length(field, dialect_.array_length(), nullable, path);
    if (!count) return;
    into = Json::array();
    for (std::size_t i = 0; i < *count; ++i)
      read_entry(field, false, fmt::format("{}[{}]", path, i), into.emplace_back());
  }

  std::optional<std::size_t> read_length(const FieldSchema& field, LengthKind kind, bool nullable,
                                         const std::string& path) {
    const std::size_t begin = in_.position();
    const auto length = in_.length(kind);
    note(path, SpanRole::length, begin, &field, length ? Json(*length) : Json());
    if (!length && !nullable) throw DecodeError("has a length of -1 (null), which it may not", begin);
    return length;
  }

  void read_entry(const FieldSchema& field, bool nullable, const std::string& path, Json& into) {
    path_ = path;
    std::size_t begin = in_.position();
    if (field.type == FieldType::structure) {
      if (nullable) {
        const auto marker = in_.integer<std::int8_t>();
        const bool is_null = field.layout.marks_null_struct(marker);
        note(path, SpanRole::length, begin, &field, is_null ? Json() : Json(marker));
        if (is_null) return;
      }
      return read_struct(field.members, path, into);
    }
    if (field.type == FieldType::string || field.type == FieldType::bytes || field.type == FieldType::records) {
      const bool is_string = field.type == FieldType::string;
      const LengthKind kind = is_string ? dialect_.string_length() : dialect_.array_length();
      const auto size = read_length(field, field.layout.never_compact ? LengthKind::int16 : kind, nullable, path);
      if (!size) return;
      begin = in_.position();
      const ByteView content = in_.take(*size);
      if (field.type != FieldType::records) require_known(begin);
      const bool left_out = field.type == FieldType::records && economy_.leaves_out_records;
      into = is_string ? std::string(as_text(content)) : to_hex(left_out ? ByteView() : content);
      if (*size == 0) return;
    } else {
      into = read_scalar(field.type);
    }
    note(path, SpanRole::value, begin, &field, into);
  }

  Json read_scalar(FieldType type) {
    switch (type) {
      case FieldType::boolean: return in_.integer<std::int8_t>() != 0;
      case FieldType::int8: return in_.integer<std::int8_t>();
      case FieldType::int16: return in_.integer<std::int16_t>();
      case FieldType::uint16: return in_.integer<std::uint16_t>();
      case FieldType::int32: return in_.integer<std::int32_t>();
      case FieldType::uint32: return in_.integer<std::uint32_t>();
      case FieldType::float64: return std::bit_cast<double>(in_.integer<std::uint64_t>());
      case FieldType::uuid: return in_.uuid().to_string();
      default: return in_.integer<std::int64_t>();
    }
  }

  Reader in_;
  Dissection& result_;
  Economy economy_;
  Dialect dialect_{0, false};
  std::string path_;  // of the field being read
};

}  // namespace

std::string Malformed::describe() const {
  return fmt::format("{}{}{} (byte {})", path, path.empty() ? "" : " ", reason, position);
}

Dissection dissect(const MessageSchema& schema, Version version, ByteView bytes, std::size_t start) {
  Dissection result;
  Dissector dissector(bytes, result, {});
  dissector.noting_errors([&] {
    dissector.skip(start);
    dissector.read_message(schema, version, "", result.body);
    dissector.expect_end();
  });
  return result;
}

FrameLayout request_frame_layout(const MessageSchema* body, Version version) {
  static const MessageSchema* const header = find_schema("RequestHeader");
  const bool tagged = body != nullptr && body->flexible.contains(version);
  return {header, tagged ? Version{2} : Version{1}, body, version};
}

FrameLayout response_frame_layout(const MessageSchema* body, Version version) {
  static const MessageSchema* const header = find_schema("ResponseHeader");
  const bool tagged = body != nullptr && response_header_has_tags(ApiKey{body->key}, body->flexible.contains(version));
  return {header, tagged ? Version{1} : Version{0}, body, version};
}

FrameLayout request_frame_layout(ByteView frame) {
  if (frame.size() < frame_size_bytes + 4) return request_frame_layout(nullptr, 0);
  const MessageSchema* body = request_schema(ApiKey{load_big_endian<std::int16_t>(&frame[frame_size_bytes])});
  const auto version = load_big_endian<Version>(&frame[frame_size_bytes + 2]);
  return request_frame_layout(body != nullptr && body->versions.contains(version) ? body : nullptr, version);
}

Dissection dissect_frame(const FrameLayout& layout, ByteView frame, Economy economy) {
  Dissection result;
  Dissector dissector(frame, result, economy);
  dissector.noting_errors([&] {
    dissector.read_size();
    dissector.read_message(*layout.header, layout.header_version, "Header", result.header);
    if (layout.body == nullptr) return;
    dissector.read_message(*layout.body, layout.body_version, "", result.body);
    dissector.expect_end();
  });
  return result;
}

Dissection dissect_response(ApiKey api, Version version, ByteView frame, Economy economy) {
  return dissect_frame(response_frame_layout(response_schema(api), version), frame, economy);
}

Dissection dissect_request(ByteView frame, Economy economy) {
  return dissect_frame(request_frame_layout(frame), frame, economy);
}

Version response_layout(ApiKey api, Version requested, ByteView frame) {
  constexpr std::size_t error_position = frame_size_bytes + 4;
  const bool refused =
      api == ApiKey::api_versions && frame.size() >= error_position + 2 &&
      ErrorCode{load_big_endian<std::int16_t>(&frame[error_position])} == ErrorCode::unsupported_version;
  return refused ? Version{0} : requested;
}

}  // namespace protocol
