#include "reference_broker/properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "reference_broker/read_file.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

constexpr std::size_t max_properties_bytes = 1 << 20;
constexpr std::string_view property_blanks = " \t\f";

void skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(property_blanks), text.size()));
}

// A line ends in LF, CR or CRLF.
std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  skip_blanks(line);
  return line;
}

// Two backslashes are one escaped backslash, so only an odd number of them joins the next line.
bool is_continued(std::string_view line) { return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1; }

char32_t take_utf16_unit(std::string_view& text) {
  const std::string_view digits = text.substr(0, 4);
  std::uint16_t unit = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr - digits.data() != 4) {
    throw std::invalid_argument("\\u needs four hex digits; write a backslash as \\\\");
  }
  text.remove_prefix(4);
  return unit;
}

// Java's strings are UTF-16, where a character past U+FFFF takes two escapes.
char32_t take_code_point(std::string_view& text) {
  const char32_t high = take_utf16_unit(text);
  if (high < 0xd800 || high > 0xdfff) return high;
  if (high < 0xdc00 && text.starts_with("\\u")) {
    text.remove_prefix(2);
    const char32_t low = take_utf16_unit(text);
    if (low >= 0xdc00 && low <= 0xdfff) return 0x10000 + ((high - 0xd800) << 10U) + (low - 0xdc00);
  }
  throw std::invalid_argument("\\u gives half of a surrogate pair");
}

void append_utf8(std::string& text, char32_t point) {
  if (point < 0x80) return text.push_back(static_cast<char>(point));
  unsigned following = 1U + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
  text.push_back(static_cast<char>((0xff80U >> following) | (point >> (6 * following))));
  while (following-- > 0) text.push_back(static_cast<char>(0x80U | ((point >> (6 * following)) & 0x3fU)));
}

// Takes text up to the first of `ends` that is not escaped.
std::string take_unescaped(std::string_view& text, std::string_view ends) {
  std::string plain;
  while (!text.empty() && ends.find(text.front()) == std::string_view::npos) {
    const bool escaped = text.front() == '\\' && text.size() > 1;
    const char letter = text[escaped ? 1 : 0];
    text.remove_prefix(escaped ? 2 : 1);
    switch (escaped ? letter : '\0') {
      case 't': plain += '\t'; break;
      case 'n': plain += '\n'; break;
      case 'f': plain += '\f'; break;
      case 'r': plain += '\r'; break;
      case 'u': append_utf8(plain, take_code_point(text)); break;
      default: plain += letter;
    }
  }
  return plain;
}

// `key=value`, `key:value` and `key value` all mean the same.
void add_property(Properties& properties, std::string_view line) {
  if (line.find('\0') != std::string_view::npos) throw std::invalid_argument("a zero byte; save the file as UTF-8");
  const std::string key = take_unescaped(line, "=: \t\f");
  skip_blanks(line);
  if (line.starts_with('=') || line.starts_with(':')) line.remove_prefix(1);
  skip_blanks(line);
  properties[key] = take_unescaped(line, "");
}

}  // namespace

Properties parse_properties(std::string_view text, std::string_view origin) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  Properties properties;
  for (std::size_t lines = 0; !text.empty();) {
    const std::size_t first_line = ++lines;
    // On any line, since a file may be several that were joined. It would otherwise make a key unknown, and so ignored.
    while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    std::string line(take_line(text));
    if (line.empty() || line.front() == '#' || line.front() == '!') continue;
    for (; is_continued(line); ++lines) {
      line.pop_back();
      line += take_line(text);
    }
    try {
      if (!line.empty()) add_property(properties, line);
    } catch (const std::invalid_argument& error) {
      throw std::runtime_error(fmt::format("{}, line {}: {}", origin, first_line, error.what()));
    }
  }
  return properties;
}

Properties read_properties(const std::filesystem::path& file) {
  const std::string origin = in_quotes(file.string());
  const std::string text = read_file(file, max_properties_bytes + 1);
  if (text.size() > max_properties_bytes) {
    throw std::runtime_error(fmt::format("{} is over the limit of {} bytes", origin, max_properties_bytes));
  }
  return parse_properties(text, origin);
}

}  // namespace broker
