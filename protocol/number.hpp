// Reads an integer from text.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace protocol {

// Empty unless the whole text is a number that fits the type. It may have a minus, but no plus, prefix or space.
template <class Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

}  // namespace protocol
