#include "protocol/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace protocol {

Reader Reader::split(std::size_t size) {
  Reader part = *this;
  take(size);
  part.bytes_ = bytes_.first(position_);
  return part;
}

Uuid Reader::uuid() {
  Uuid id;
  std::ranges::copy(take(id.bytes.size()), id.bytes.begin());
  return id;
}

std::optional<std::size_t> Reader::length(LengthKind kind) {
  const std::size_t start = position_;
  std::int64_t value = 0;
  switch (kind) {
    case LengthKind::int16: value = integer<std::int16_t>(); break;
    case LengthKind::int32: value = integer<std::int32_t>(); break;
    case LengthKind::compact: value = std::int64_t{unsigned_varint()} - 1; break;
  }
  if (value == -1) return std::nullopt;
  if (value < 0) throw DecodeError(fmt::format("has a length of {}", value), start);
  if (static_cast<std::size_t>(value) > remaining()) {
    throw DecodeError(fmt::format("has a length of {}, but only {} bytes follow", value, remaining()), start);
  }
  return static_cast<std::size_t>(value);
}

void Reader::fail_short(std::size_t wanted) const {
  if (remaining() == 0) throw DecodeError("is missing: the message ends before it", position_);
  throw DecodeError(fmt::format("needs {} bytes, but the message ends after {}", wanted, remaining()), position_);
}

std::uint64_t Reader::long_varint_bits(unsigned width) {
  const std::size_t start = position_;
  std::uint64_t bits = 0;
  for (unsigned shift = 0; shift < width; shift += 7) {
    const auto byte = integer<std::uint8_t>();
    bits |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return width == 64 ? bits : static_cast<std::uint32_t>(bits);
  }
  throw DecodeError(fmt::format("is a varint of more than {} bits", width), start);
}

}  // namespace protocol
