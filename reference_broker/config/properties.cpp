#include "reference_broker/config/properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <stdexcept>

#include "protocol/number.hpp"
#include "protocol/saved_text.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/config/read_file.hpp"

namespace broker {
namespace {

constexpr std::size_t max_properties_bytes = 1 << 20;
constexpr std::string_view property_blanks = " \t\f";

void skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(property_blanks), text.size()));
}

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  skip_blanks(line);
  return line;
}

// Two backslashes are one escaped backslash, so only an odd number of them joins the next line.
bool is_continued(std::string_view line) { return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1; }

// Java's strings are UTF-16, where a character past U+FFFF takes two escapes. So a run of them is converted together.
std::string take_unicode_escapes(std::string_view& text) {
  std::u16string units;
  for (; text.starts_with("\\u"); text.remove_prefix(6)) {
    const auto unit = protocol::parse_number<std::uint16_t>(text.substr(2, 4), 16);
    if (text.size() < 6 || !unit) throw std::invalid_argument("\\u needs four hex digits; write a backslash as \\\\");
    units += static_cast<char16_t>(*unit);
  }
  try {
    return boost::locale::conv::utf_to_utf<char>(units, boost::locale::conv::stop);
  } catch (const boost::locale::conv::conversion_error&) {
    throw std::invalid_argument("\\u gives half of a surrogate pair");
  }
}

// Takes text up to the first of `ends` that is not escaped.
std::string take_unescaped(std::string_view& text, std::string_view ends) {
  std::string plain;
  while (!text.empty() && ends.find(text.front()) == std::string_view::npos) {
    if (text.starts_with("\\u")) {
      plain += take_unicode_escapes(text);
      continue;
    }
    const bool escaped = text.front() == '\\' && text.size() > 1;
    const char letter = text[escaped ? 1 : 0];
    text.remove_prefix(escaped ? 2 : 1);
    switch (escaped ? letter : '\0') {
      case 't': plain += '\t'; break;
      case 'n': plain += '\n'; break;
      case 'f': plain += '\f'; break;
      case 'r': plain += '\r'; break;
      default: plain += letter;
    }
  }
  return plain;
}

// `key=value`, `key:value` and `key value` all mean the same.
void add_property(Properties& properties, std::string_view line) {
  const std::string key = take_unescaped(line, "=: \t\f");
  skip_blanks(line);
  if (line.starts_with('=') || line.starts_with(':')) line.remove_prefix(1);
  skip_blanks(line);
  properties[key] = take_unescaped(line, "");
}

std::string decode_properties(std::string_view saved, std::string_view origin) {
  try {
    return protocol::decode_text(saved);
  } catch (const protocol::NotText& error) {
    throw std::runtime_error(fmt::format("{}, line {}: {}", origin, error.line, error.what()));
  }
}

}  // namespace

Properties parse_properties(std::string_view text, std::string_view origin) {
  const std::string decoded = decode_properties(text, origin);
  std::string_view rest = decoded;
  Properties properties;
  for (std::size_t lines = 0; !rest.empty();) {
    const std::size_t first_line = ++lines;
    std::string line(take_line(rest));
    if (line.empty() || line.front() == '#' || line.front() == '!') continue;
    for (; is_continued(line); ++lines) {
      line.pop_back();
      line += take_line(rest);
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
