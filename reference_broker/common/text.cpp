#include "reference_broker/common/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

#include "protocol/edit_distance.hpp"
#include "protocol/number.hpp"

namespace broker {

std::string in_quotes(std::string_view text) {
  constexpr std::size_t most_letters = 256;
  std::string quoted = "\"";
  for (const char letter : text.substr(0, most_letters)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    const bool printable = letter >= ' ' && letter <= '~';
    quoted += printable ? std::string(1, letter) : fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
  }
  return quoted + (text.size() > most_letters ? "\"..." : "\"");
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\f\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

// stage: create-topics
std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

std::optional<std::int64_t> parse_config_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  return protocol::parse_number<std::int64_t>(text);
}

std::string_view nearest(std::string_view wrong, std::span<const std::string_view> names) {
  return std::ranges::min(names, {}, [&](std::string_view name) {
    // Whoever types part of a long name has not made one mistake for each missing letter.
    const std::size_t edits = protocol::edit_distance(wrong, name);
    return std::pair(name.find(wrong) == std::string_view::npos ? edits : 0, edits);
  });
}

}  // namespace broker
