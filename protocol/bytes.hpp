// Bytes, owned and borrowed, and the big-endian integers that Kafka stores in them.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace protocol {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

template <std::integral Int>
Int load_big_endian(const std::uint8_t* from) {
  std::make_unsigned_t<Int> bits = 0;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < sizeof(Int); ++i) bits = static_cast<decltype(bits)>(bits << 8U) | from[i];
  return static_cast<Int>(bits);
}

template <std::integral Int>
void store_big_endian(std::uint8_t* to, Int value) {
  const auto bits = static_cast<std::make_unsigned_t<Int>>(value);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < sizeof(Int); ++i) to[i] = static_cast<std::uint8_t>(bits >> (8 * (sizeof(Int) - 1 - i)));
}

inline ByteView as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

inline Bytes copy_of(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

void append(Bytes& to, ByteView more);

// Lower-case digits, with `separator` between bytes.
std::string to_hex(ByteView bytes, std::string_view separator = "");

// White space may stand between bytes. Empty if the text is anything else than pairs of hex digits.
std::optional<Bytes> from_hex(std::string_view text);

}  // namespace protocol
