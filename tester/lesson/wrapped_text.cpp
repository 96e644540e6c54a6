#include "tester/lesson/wrapped_text.hpp"

#include <algorithm>

#include "tester/text.hpp"

namespace tester {

std::size_t columns_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80; }));
}

std::vector<ShownLine> wrap_text(const std::vector<StyledText>& runs, std::size_t width, Paint paint) {
  std::vector<ShownLine> lines(1);
  ShownLine word;  // may span runs, as in `code`,
  const auto place_word = [&] {
    if (word.columns == 0) return;
    if (lines.back().columns > 0 && lines.back().columns + 1 + word.columns > width) lines.emplace_back();
    ShownLine& line = lines.back();
    if (line.columns > 0) line = {line.text + " ", line.columns + 1};
    line = {line.text + word.text, line.columns + word.columns};
    word = {};
  };
  for (const StyledText& run : runs) {
    const std::string text = printable(run.text);
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view piece = rest.substr(0, rest.find_first_of(" \n"));
      word.text += run.style.empty() ? std::string(piece) : paint.with(run.style, piece);
      word.columns += columns_of(piece);
      rest.remove_prefix(piece.size());
      if (rest.empty()) break;
      place_word();
      if (rest.front() == '\n') lines.emplace_back();
      rest.remove_prefix(1);
    }
  }
  place_word();
  return lines;
}

}  // namespace tester
