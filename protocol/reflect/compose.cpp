#include "protocol/reflect/compose.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <utility>

#include "protocol/header.hpp"

namespace protocol {
namespace {

[[noreturn]] void refuse(const std::string& path, std::string_view wanted, const Json& value) {
  throw ComposeError(fmt::format("{} must be {}, not {}", path, wanted, to_text(value)));
}

template <class Int>
void compose_integer(Writer& out, const std::string& path, const Json& value) {
  const bool fits = value.is_number_unsigned()
                        ? std::in_range<Int>(value.get<std::uint64_t>())
                        : value.is_number_integer() && std::in_range<Int>(value.get<std::int64_t>());
  if (!fits) refuse(path, fmt::format("an integer of {} bits", 8 * sizeof(Int)), value);
  out.integer(value.get<Int>());
}

Bytes hex_value(const std::string& path, const Json& value) {
  auto bytes = value.is_string() ? from_hex(value.get_ref<const std::string&>()) : std::nullopt;
  if (!bytes) refuse(path, "hex digits", value);
  return std::move(*bytes);
}

class Composer {
 public:
  Composer(Dialect dialect, DefaultTags default_tags) : dialect_(dialect), default_tags_(default_tags) {}

  void write_struct(Writer& out, std::span<const FieldSchema> fields, const std::string& path, const Json& value) {
    if (!value.is_object()) refuse(path, "a mapping of fields", value);
    for (const auto& [name, member] : value.items()) {
      if (name != unknown_tags_key && find_field(fields, name) == nullptr) {
        throw ComposeError(fmt::format("{} has no field {}", path, name));
      }
    }
    std::map<std::uint32_t, Bytes> tagged;
    for (const FieldSchema& field : fields) {
      if (!field.layout.present.contains(dialect_.version)) continue;
      const auto given = value.find(std::string(field.name));
      const bool needs_default = given == value.end() || field.layout.tag != untagged;
      const Json usual = needs_default ? default_value(field, dialect_.version) : Json();
      const Json& member = given == value.end() ? usual : *given;
      const std::string member_path = path_below(path, field.name);
      if (field.layout.tag == untagged) {
        write_field(out, field, member_path, member);
      } else if (member != usual || (given != value.end() && default_tags_ == DefaultTags::sent_if_given)) {
        Writer content;
        write_field(content, field, member_path, member);
        tagged[static_cast<std::uint32_t>(field.layout.tag)] = std::move(content.bytes);
      }
    }
    if (!dialect_.flexible) return;
    if (const auto unknown = value.find(unknown_tags_key); unknown != value.end()) {
      for (const auto& [tag, hex] : unknown->items()) tagged[std::stoul(tag)] = hex_value(path, hex);
    }
    out.unsigned_varint(tagged.size());
    for (const auto& [tag, content] : tagged) {
      out.unsigned_varint(tag);
      out.unsigned_varint(content.size());
      out.raw(content);
    }
  }

 private:
  LengthKind length_kind(const FieldSchema& field, bool of_array) const {
    if (field.layout.never_compact) return LengthKind::int16;
    return !of_array && field.type == FieldType::string ? dialect_.string_length() : dialect_.array_length();
  }

  void write_field(Writer& out, const FieldSchema& field, const std::string& path, const Json& value) {
    if (field.layout.nullable.contains(dialect_.version)) {
      if (field.type == FieldType::structure && !field.is_array) {
        out.integer<std::int8_t>(value.is_null() ? -1 : 1);
      } else if (value.is_null()) {
        out.length(length_kind(field, field.is_array), std::nullopt);
      }
      if (value.is_null()) return;
    }
    if (!field.is_array) return write_entry(out, field, path, value);
    if (!value.is_array()) refuse(path, "a list", value);
    out.length(dialect_.array_length(), value.size());
    for (const Json& entry : value) write_entry(out, field, path, entry);
  }

  void write_entry(Writer& out, const FieldSchema& field, const std::string& path, const Json& value) {
    switch (field.type) {
      case FieldType::boolean:
        if (!value.is_boolean()) refuse(path, "true or false", value);
        return out.integer<std::int8_t>(value.get<bool>() ? 1 : 0);
      case FieldType::int8: return compose_integer<std::int8_t>(out, path, value);
      case FieldType::int16: return compose_integer<std::int16_t>(out, path, value);
      case FieldType::uint16: return compose_integer<std::uint16_t>(out, path, value);
      case FieldType::int32: return compose_integer<std::int32_t>(out, path, value);
      case FieldType::uint32: return compose_integer<std::uint32_t>(out, path, value);
      case FieldType::int64: return compose_integer<std::int64_t>(out, path, value);
      case FieldType::float64:
        if (!value.is_number()) refuse(path, "a number", value);
        return out.integer(std::bit_cast<std::uint64_t>(value.get<double>()));
      case FieldType::string:
        if (!value.is_string()) refuse(path, "a string", value);
        return out.sized(length_kind(field, false), as_bytes(value.get_ref<const std::string&>()));
      case FieldType::uuid: {
        const auto id = value.is_string() ? Uuid::from_string(value.get_ref<const std::string&>()) : std::nullopt;
        if (!id) refuse(path, "an id of 32 hex digits", value);
        return out.raw(id->bytes);
      }
      case FieldType::bytes:
      case FieldType::records: return out.sized(dialect_.array_length(), hex_value(path, value));
      case FieldType::structure: return write_struct(out, field.members, path, value);
    }
  }

  Dialect dialect_;
  DefaultTags default_tags_;
};

}  // namespace

Bytes frame_of(ByteView header, ByteView body) {
  Writer out;
  out.integer<std::int32_t>(0);
  out.raw(header);
  out.raw(body);
  finish_frame(out);
  return std::move(out.bytes);
}

Bytes compose(const MessageSchema& schema, Version version, const Json& value, DefaultTags default_tags) {
  Writer out;
  Composer(schema.dialect(version), default_tags).write_struct(out, schema.fields, std::string(schema.name), value);
  return std::move(out.bytes);
}

Bytes compose_request(const MessageSchema& schema, Version layout, const Json& header, const Json& body) {
  const Version header_version = schema.flexible.contains(layout) ? 2 : 1;
  return frame_of(compose(*find_schema("RequestHeader"), header_version, header), compose(schema, layout, body));
}

Bytes compose_response(ApiKey api, Version layout, const Json& header, const Json& body) {
  const MessageSchema* schema = response_schema(api);
  if (schema == nullptr) throw ComposeError(fmt::format("there is no API {}", static_cast<int>(api)));
  const Version header_version = response_header_has_tags(api, schema->flexible.contains(layout)) ? 1 : 0;
  return frame_of(compose(*find_schema("ResponseHeader"), header_version, header), compose(*schema, layout, body));
}

}  // namespace protocol
