// Kafka's integers are big-endian.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

template <typename Integer>
void put(std::string& bytes, Integer value) {
  for (int shift = 8 * (sizeof value - 1); shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift);
}

template <typename Integer>
Integer get(std::string_view bytes, std::size_t position) {
  std::uint64_t value = 0;
  for (const unsigned char byte : bytes.substr(position, sizeof(Integer))) value = value << 8 | byte;
  return static_cast<Integer>(value);
}
