#include "protocol/uuid.hpp"

#include <algorithm>
#include <random>

namespace protocol {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::size_t base64_length = 22;

}  // namespace

std::string Uuid::to_string() const {
  std::string text = to_hex(bytes);
  for (const std::size_t dash : {8, 13, 18, 23}) text.insert(dash, 1, '-');
  return text;
}

std::optional<Uuid> Uuid::from_string(std::string_view text) {
  std::string digits(text);
  std::erase(digits, '-');
  const auto parsed = from_hex(digits);
  Uuid id;
  if (!parsed || parsed->size() != id.bytes.size()) return std::nullopt;
  std::ranges::copy(*parsed, id.bytes.begin());
  return id;
}

std::string Uuid::to_base64() const {
  std::string text;
  for (std::size_t bit = 0; bit < base64_length * 6; bit += 6) {
    const std::size_t byte = bit / 8;
    const unsigned pair = (bytes[byte] << 8U) | (byte + 1 < bytes.size() ? bytes[byte + 1] : 0U);
    text += base64_digits[(pair >> (10 - bit % 8)) & 0x3fU];
  }
  return text;
}

std::optional<Uuid> Uuid::from_base64(std::string_view text) {
  if (text.size() != base64_length) return std::nullopt;
  Uuid id;
  for (std::size_t bit = 0; bit < base64_length * 6; bit += 6) {
    const std::size_t digit = base64_digits.find(text[bit / 6]);
    if (digit == std::string_view::npos) return std::nullopt;
    const std::size_t byte = bit / 8;
    const std::size_t pair = digit << (10 - bit % 8);
    id.bytes[byte] |= static_cast<std::uint8_t>(pair >> 8U);
    if (byte + 1 < id.bytes.size()) id.bytes[byte + 1] |= static_cast<std::uint8_t>(pair);
  }
  return id;
}

Uuid Uuid::random() {
  thread_local std::random_device source;
  return random([] { return source(); });
}

Uuid Uuid::random(const std::function<std::uint32_t()>& random_bits) {
  Uuid id;
  while (id.is_zero() || id.to_base64().starts_with('-')) {
    for (std::size_t at = 0; at < id.bytes.size(); at += 4)
      store_big_endian<std::uint32_t>(&id.bytes[at], random_bits());
  }
  return id;
}

}  // namespace protocol
