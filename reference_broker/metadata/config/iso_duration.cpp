// Takes a duration's parts off the front of its text, from days down to seconds.
#include "reference_broker/metadata/config/iso_duration.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace broker {
namespace {

bool take_duration_letter(std::string_view& text, char letter) {
  if (text.empty() || std::toupper(static_cast<unsigned char>(text.front())) != letter) return false;
  text.remove_prefix(1);
  return true;
}

std::string take_duration_digits(std::string_view& text) {
  constexpr std::size_t max_digits = 10;  // so many days still fit into 64 bits of milliseconds
  std::string digits(text.substr(0, std::min(text.find_first_not_of("0123456789"), max_digits)));
  text.remove_prefix(digits.size());
  return digits;
}

// Takes nothing, and is zero, unless a number and this letter come next. Only seconds may have a fraction.
Millis take_duration_part(std::string_view& text, char letter, Millis unit) {
  std::string_view rest = text;
  const std::string whole = take_duration_digits(rest);
  const std::string fraction = letter == 'S' && take_duration_letter(rest, '.') ? take_duration_digits(rest) : "";
  if (whole.empty() || !take_duration_letter(rest, letter)) return Millis{0};
  text = rest;
  return std::stoll(whole) * unit + Millis{std::stoll((fraction + "000").substr(0, 3))};
}

}  // namespace

std::optional<Millis> parse_iso_duration(std::string_view text) {
  if (!take_duration_letter(text, 'P') || text.empty()) return std::nullopt;
  Millis span = take_duration_part(text, 'D', std::chrono::days{1});
  if (take_duration_letter(text, 'T')) {
    if (text.empty()) return std::nullopt;
    span += take_duration_part(text, 'H', std::chrono::hours{1});
    span += take_duration_part(text, 'M', std::chrono::minutes{1});
    span += take_duration_part(text, 'S', std::chrono::seconds{1});
  }
  if (!text.empty()) return std::nullopt;
  return span;
}

}  // namespace broker
