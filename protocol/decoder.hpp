// Reads a generated struct (protocol/messages/) from bytes. A field that the version lacks keeps its default.
#pragma once

#include <bit>
#include <utility>

#include "protocol/dialect.hpp"
#include "protocol/message_types.hpp"

namespace protocol {

class Decoder {
 public:
  Decoder(Reader& in, Dialect dialect) : in_(&in), dialect_(dialect) {}

  // A struct calls this for each of its fields, in order.
  template <class Value>
  void operator()(Value& value, const FieldLayout& layout) {
    if (!layout.present.contains(dialect_.version)) return;
    if constexpr (requires { value.has_value(); }) {
      value.emplace();
      if (layout.nullable.contains(dialect_.version) && skip_null(*value, layout)) return value.reset();
      read(*value);
    } else {
      read(value);
    }
  }

  template <class Struct>
  requires std::is_class_v<Struct>
  void read(Struct& value) {
    Struct::each_field(value, *this);
    if (dialect_.flexible) {
      read_tagged_fields(*in_, [&](std::uint32_t tag, Reader& content) { read_tagged(value, tag, content); });
    }
  }

 private:
  template <std::integral Int>
  void read(Int& value) {
    value = in_->integer<Int>();
  }
  void read(bool& value) { value = in_->integer<std::int8_t>() != 0; }
  void read(double& value) { value = std::bit_cast<double>(in_->integer<std::uint64_t>()); }
  void read(ErrorCode& value) { value = ErrorCode{in_->integer<std::int16_t>()}; }
  void read(WireMillis& value) { value = WireMillis{in_->integer<std::int32_t>()}; }
  void read(Uuid& value) { value = in_->uuid(); }
  void read(std::string& value);
  void read(Bytes& value);
  void read(Records& value);

  template <class Entry>
  void read(std::vector<Entry>& entries) {
    for (std::size_t count = entry_count(); count > 0; --count) read(entries.emplace_back());
  }

  template <class Struct>
  void read_tagged(Struct& owner, std::uint32_t tag, Reader& content) {
    const auto read_if_tagged = [&]<class Value>(Value& value, const Value& /*usual*/, const FieldLayout& layout) {
      if (static_cast<std::uint32_t>(layout.tag) != tag || !layout.present.contains(dialect_.version)) return;
      Reader* outer = std::exchange(in_, &content);
      value = Value{};
      (*this)(value, layout);
      in_ = outer;
    };
    if constexpr (requires { Struct::each_tagged_field(owner, read_if_tagged); }) {
      Struct::each_tagged_field(owner, read_if_tagged);
    }
  }

  // Each of these says whether a null stands next, and then moves past it.
  bool skip_null(const std::string& /*kind*/, const FieldLayout& /*layout*/) {
    return skip_null_length(dialect_.string_length());
  }
  template <class Entry>
  bool skip_null(const std::vector<Entry>& /*kind*/, const FieldLayout& /*layout*/) {
    return skip_null_length(dialect_.array_length());
  }
  template <class Struct>
  bool skip_null(const Struct& /*kind*/, const FieldLayout& layout) {
    return layout.marks_null_struct(in_->integer<std::int8_t>());
  }
  bool skip_null_length(LengthKind kind);

  std::size_t required_length(LengthKind kind);
  std::size_t entry_count();

  Reader* in_;
  Dialect dialect_;
  std::size_t entries_ = 0;
};

// Throws DecodeError. Bytes that follow the message are left in the reader.
template <class Message>
Message decode(Reader& in, Version version) {
  Message message;
  Decoder(in, {version, Message::flexible_versions.contains(version)}).read(message);
  return message;
}

}  // namespace protocol
