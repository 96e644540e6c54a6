#include "tester/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/crc32c.hpp"
#include "protocol/edit_distance.hpp"
#include "protocol/number.hpp"

namespace tester {
namespace {

// The length of the UTF-8 character that starts the text, or 0 if it is malformed or would steer a terminal.
std::size_t harmless_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0x80) return (first >= 0x20 && first != 0x7f) || first == '\n' || first == '\t' ? 1 : 0;
  const std::size_t length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
  if (first < 0xc2 || first > 0xf4 || text.size() < length) return 0;
  char32_t code = first & (0x7fU >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(next) & 0xc0U) != 0x80) return 0;
    code = (code << 6U) | (static_cast<unsigned char>(next) & 0x3fU);
  }
  const char32_t least = length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000;
  const bool not_a_character =
      code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
  const bool overrides_direction = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return code < least || not_a_character || overrides_direction ? 0 : length;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = harmless_character(text);
    safe +=
        length > 0 ? std::string(text.substr(0, length)) : fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text[0]));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

std::string on_one_line(std::string_view text) { return replaced(printable(text), "\n", " "); }

std::string spelt_on_one_line(std::string_view text) { return replaced(printable(text), "\n", "\\n"); }

std::string checksum_text(std::string_view content) {
  return fmt::format("{:08x}", protocol::crc32c(protocol::as_bytes(content)));
}

std::string shell_quote(std::string_view word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:,=+@";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) return std::string(word);
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + "'";
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

std::string last_lines(std::string_view text, std::size_t count) {
  while (text.ends_with('\n')) text.remove_suffix(1);
  for (std::size_t at = text.size(); at-- > 0;) {
    if (text[at] == '\n' && --count == 0) return std::string(text.substr(at + 1));
  }
  return std::string(text);
}

std::string replaced(std::string text, std::string_view part, std::string_view by) {
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + by.size())) {
    text.replace(at, part.size(), by);
  }
  return text;
}

std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  const auto number = protocol::parse_number<std::int64_t>(text);
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", noun);
  return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string suggestion(std::string_view wrong, const std::vector<std::string>& names) {
  const auto nearest =
      std::ranges::min_element(names, {}, [&](const auto& name) { return protocol::edit_distance(wrong, name); });
  // With most of its letters changed, it is another word.
  const bool is_near = nearest != names.end() &&
                       2 * protocol::edit_distance(wrong, *nearest) <= std::max(wrong.size(), nearest->size()) + 1;
  return !is_near ? "" : fmt::format(" Did you mean \"{}\"?", *nearest);
}

}  // namespace tester
