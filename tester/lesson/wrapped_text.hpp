// Styled text, broken into lines that fit a terminal.
#pragma once

#include <vector>

#include "tester/terminal.hpp"

namespace tester {

struct StyledText {
  std::string text;
  std::string style;  // an SGR code such as "1"; empty for none
};

struct ShownLine {
  std::string text;  // with its escape codes
  std::size_t columns = 0;
};

// One for each character: the lessons have no wide ones.
std::size_t columns_of(std::string_view text);

// Breaks at spaces and line feeds. A word that is too long stays whole, since it may be a command or an address.
std::vector<ShownLine> wrap_text(const std::vector<StyledText>& runs, std::size_t width, Paint paint);

}  // namespace tester
