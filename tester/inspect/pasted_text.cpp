#include "tester/inspect/pasted_text.hpp"

#include <algorithm>
#include <array>

#include "tester/text.hpp"

namespace tester {
namespace {

bool is_utf16(std::string_view text) { return text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"); }

// PowerShell's `>` writes UTF-16. Only ASCII matters in hex, so the rest need not survive.
std::string ascii_of_utf16(protocol::ByteView text) {
  const std::size_t low = text[0] == 0xff ? 0 : 1;
  std::string ascii;
  for (std::size_t i = 2; i + 1 < text.size(); i += 2) {
    const unsigned code = text[i + low] + 256U * text[i + 1 - low];
    ascii += code < 0x80 ? static_cast<char>(code) : code == 0xa0 ? ' ' : '?';
  }
  return ascii;
}

}  // namespace

bool starts_like_text(protocol::ByteView start) {
  constexpr std::string_view usual_controls = "\t\n\v\f\r\x1a\x1b";
  return is_utf16(protocol::as_text(start)) || std::ranges::all_of(start, [&](std::uint8_t byte) {
           return byte >= ' ' || usual_controls.find(static_cast<char>(byte)) != std::string_view::npos;
         });
}

std::vector<std::string> pasted_lines(protocol::ByteView text) {
  using Replacement = std::pair<std::string_view, std::string_view>;
  constexpr std::array replacements{
      Replacement{"\r\n", "\n"},       Replacement{"\r", "\n"},          Replacement{"\t", "  "},
      Replacement{"\xc2\xa0", " "},    Replacement{"\xe2\x80\xaf", " "}, Replacement{"\xef\xbb\xbf", ""},
      Replacement{"\xe2\x80\x8b", ""}, Replacement{"\xa0", " "},         Replacement{"\x1a", ""}};
  const std::string source =
      is_utf16(protocol::as_text(text)) ? ascii_of_utf16(text) : std::string(protocol::as_text(text));
  std::string plain;
  for (std::string_view rest = source; !rest.empty();) {
    const auto* found =
        std::ranges::find_if(replacements, [&](const Replacement& one) { return rest.starts_with(one.first); });
    if (found != replacements.end()) {
      plain += found->second;
      rest.remove_prefix(found->first.size());
    } else if (rest.starts_with("\x1b[")) {
      rest.remove_prefix(std::min(rest.find_first_not_of("0123456789;", 2), rest.size() - 1) + 1);
    } else {
      plain += rest.front();
      rest.remove_prefix(1);
    }
  }
  return split(plain, '\n');
}

}  // namespace tester
