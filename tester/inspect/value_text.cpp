#include "tester/inspect/value_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <ctime>

#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_shown_text_bytes = 100;
constexpr std::size_t max_shown_hex_bytes = 24;

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

bool is_utf8(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (auto next = text.begin(); next != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
  }
  return true;
}

// Texts have line ends, tabs, page breaks and a terminal's colours in them. Other control codes mark binary data.
bool is_readable_text(std::string_view text) {
  constexpr std::string_view usual_controls = "\t\n\v\f\r\x1b";
  const auto is_binary = [&](char letter) {
    return (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') &&
           usual_controls.find(letter) == std::string_view::npos;
  };
  return std::ranges::none_of(text, is_binary) && is_utf8(text);
}

// The start of a text, not cut in the middle of a UTF-8 character.
std::string_view shown_start(std::string_view text) {
  if (text.size() <= max_shown_text_bytes) return text;
  std::size_t size = max_shown_text_bytes;
  while (size > max_shown_text_bytes - 3 && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80) --size;
  return text.substr(0, size);
}

}  // namespace

std::string quoted_text(std::string_view text) {
  constexpr std::string_view special = "\"\\\n\r\t";
  constexpr std::string_view escapes = "\"\\nrt";
  const std::string_view start = shown_start(text);
  std::string escaped;
  for (const char letter : start) {
    const std::size_t which = special.find(letter);
    if (which != std::string_view::npos) escaped += '\\';
    escaped += which == std::string_view::npos ? letter : escapes[which];
  }
  if (!is_plain_ascii(escaped)) escaped = printable(escaped);
  return start.size() == text.size() ? fmt::format("\"{}\"", escaped)
                                     : fmt::format("\"{}\"… ({} bytes)", escaped, text.size());
}

std::string payload_text(protocol::ByteView bytes) {
  if (is_readable_text(shown_start(protocol::as_text(bytes)))) return quoted_text(protocol::as_text(bytes));
  if (bytes.size() <= max_shown_hex_bytes) return protocol::to_hex(bytes, " ");
  return fmt::format("{} … ({} bytes)", protocol::to_hex(bytes.first(max_shown_hex_bytes), " "), bytes.size());
}

protocol::Json payload_json(protocol::ByteView bytes) {
  if (is_readable_text(protocol::as_text(bytes))) return std::string(protocol::as_text(bytes));
  return hex_json(bytes);
}

protocol::Json bytes_field_json(protocol::ByteView bytes) {
  return protocol::from_hex(protocol::as_text(bytes)) ? hex_json(bytes) : payload_json(bytes);
}

protocol::Json hex_json(protocol::ByteView bytes) { return {{"hex", protocol::to_hex(bytes)}}; }

protocol::Json string_json(protocol::ByteView bytes) {
  return is_utf8(protocol::as_text(bytes)) ? protocol::Json(protocol::as_text(bytes)) : payload_json(bytes);
}

std::string named_number(std::int64_t number, std::string_view name) {
  return name.empty() ? std::to_string(number) : fmt::format("{} ({})", number, name);
}

std::string utc_text(std::int64_t milliseconds) {
  constexpr std::int64_t year_10000_ms = 253'402'300'800'000;
  if (milliseconds <= 0 || milliseconds >= year_10000_ms) return "";
  const std::time_t seconds = milliseconds / 1000;
  std::tm time{};
  gmtime_r(&seconds, &time);
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}:{:02}.{:03} UTC", time.tm_year + 1900, time.tm_mon + 1, time.tm_mday,
                     time.tm_hour, time.tm_min, time.tm_sec, milliseconds % 1000);
}

}  // namespace tester
