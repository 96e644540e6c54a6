#include "protocol/writer.hpp"

#include <fmt/format.h>

#include <limits>

namespace protocol {

std::size_t Writer::size() const {
  std::size_t total = bytes.size();
  for (const Splice& splice : splices) total += splice.range.size;
  return total;
}

void Writer::unsigned_varint(std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) bytes.push_back(static_cast<std::uint8_t>(value | 0x80U));
  bytes.push_back(static_cast<std::uint8_t>(value));
}

void Writer::varint(std::int64_t value) {
  const auto doubled = static_cast<std::uint64_t>(value) << 1U;
  unsigned_varint(value < 0 ? ~doubled : doubled);
}

void Writer::length(LengthKind kind, std::optional<std::size_t> value) {
  const std::size_t most =
      kind == LengthKind::int16 ? std::numeric_limits<std::int16_t>::max() : std::numeric_limits<std::int32_t>::max();
  if (value > most) throw std::length_error(fmt::format("a length of {} is over the limit of {}", *value, most));
  const std::int64_t signed_value = value ? static_cast<std::int64_t>(*value) : -1;
  switch (kind) {
    case LengthKind::int16: return integer(static_cast<std::int16_t>(signed_value));
    case LengthKind::int32: return integer(static_cast<std::int32_t>(signed_value));
    case LengthKind::compact: return unsigned_varint(static_cast<std::uint64_t>(signed_value + 1));
  }
}

void Writer::sized(LengthKind kind, ByteView content) {
  length(kind, content.size());
  raw(content);
}

void Writer::records(LengthKind kind, const Records& content) {
  const auto* range = std::get_if<FileRange>(&content);
  if (range == nullptr) return sized(kind, view_of(content));
  length(kind, range->size);
  if (range->size > 0) splices.push_back({bytes.size(), *range});
}

}  // namespace protocol
