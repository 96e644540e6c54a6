// Writes a generated struct (protocol/messages/) as bytes. A field that the version lacks is left out.
#pragma once

#include <bit>

#include "protocol/dialect.hpp"
#include "protocol/message_types.hpp"
#include "protocol/writer.hpp"

namespace protocol {

class Encoder {
 public:
  Encoder(Writer& out, Dialect dialect) : out_(out), dialect_(dialect) {}

  // A struct calls this for each of its fields, in order.
  template <class Value>
  void operator()(const Value& value, const FieldLayout& layout) {
    if (layout.present.contains(dialect_.version)) write(value);
  }

  // In a version that has no null for this field, null is sent as empty.
  template <class Value>
  void operator()(const std::optional<Value>& value, const FieldLayout& layout) {
    if (!layout.present.contains(dialect_.version)) return;
    const Value empty{};
    if (layout.nullable.contains(dialect_.version)) {
      mark_presence(empty, value.has_value());
      if (!value) return;
    }
    write(value ? *value : empty);
  }

  template <class Struct>
  requires std::is_class_v<Struct>
  void write(const Struct& value) {
    Struct::each_field(value, *this);
    if (dialect_.flexible) write_tagged_fields(value);
  }

 private:
  template <std::integral Int>
  void write(Int value) {
    out_.integer(value);
  }
  void write(bool value) { out_.integer<std::int8_t>(value ? 1 : 0); }
  void write(double value) { out_.integer(std::bit_cast<std::uint64_t>(value)); }
  void write(ErrorCode value) { out_.integer(static_cast<std::int16_t>(value)); }
  void write(const WireMillis& value) { out_.integer(value.count()); }
  void write(const Uuid& value) { out_.raw(value.bytes); }
  void write(const std::string& value) { out_.sized(dialect_.string_length(), as_bytes(value)); }
  void write(const Bytes& value) { out_.sized(dialect_.array_length(), value); }
  void write(const Records& value) { out_.records(dialect_.array_length(), value); }

  template <class Entry>
  void write(const std::vector<Entry>& entries) {
    out_.length(dialect_.array_length(), entries.size());
    for (const Entry& entry : entries) write(entry);
  }

  // A tagged field is sent only where it differs from its default.
  template <class Struct>
  void write_tagged_fields(const Struct& owner) {
    std::size_t count = 0;
    Writer fields;
    const auto write_if_unusual = [&](const auto& value, const auto& usual, const FieldLayout& layout) {
      if (!layout.present.contains(dialect_.version) || value == usual) return;
      Writer content;
      Encoder(content, dialect_)(value, layout);
      fields.unsigned_varint(static_cast<std::uint32_t>(layout.tag));
      fields.unsigned_varint(content.bytes.size());
      fields.raw(content.bytes);
      ++count;
    };
    if constexpr (requires { Struct::each_tagged_field(owner, write_if_unusual); }) {
      Struct::each_tagged_field(owner, write_if_unusual);
    }
    out_.unsigned_varint(count);
    if (count > 0) out_.raw(fields.bytes);
  }

  // Strings and arrays show null in their length. A struct has none, so a byte before it says.
  void mark_presence(const std::string& /*kind*/, bool present) {
    if (!present) out_.length(dialect_.string_length(), std::nullopt);
  }
  template <class Entry>
  void mark_presence(const std::vector<Entry>& /*kind*/, bool present) {
    if (!present) out_.length(dialect_.array_length(), std::nullopt);
  }
  template <class Struct>
  void mark_presence(const Struct& /*kind*/, bool present) {
    out_.integer<std::int8_t>(present ? 1 : -1);
  }

  Writer& out_;
  Dialect dialect_;
};

template <class Message>
void encode(Writer& out, const Message& message, Version version) {
  Encoder(out, {version, Message::flexible_versions.contains(version)}).write(message);
}

}  // namespace protocol
