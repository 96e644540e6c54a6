#include "tester/lesson/lesson.hpp"

#include "tester/text.hpp"

namespace tester {
namespace {

std::string take_byte_column(std::string_view& line) {
  const std::string_view column = line.substr(0, line.find("  "));
  line.remove_prefix(std::min(line.find_first_not_of(' ', column.size()), line.size()));
  return std::string(column);
}

}  // namespace

Lesson parse_lesson(std::string_view markdown) {
  Lesson lesson;
  std::vector<Markup>* part = &lesson.before_hints;
  bool in_hints = false;
  for (Markup& block : parse_markdown(markdown)) {
    const unsigned level = block.kind == Markup::Kind::heading ? block.number : 0;
    if (in_hints && level == 3) {
      part = &lesson.hints.emplace_back();
      continue;
    }
    if (in_hints && level == 2) part = &lesson.after_hints;
    if (level == 2) in_hints = block.plain_text() == "Hints";
    part->push_back(std::move(block));
  }
  return lesson;
}

std::vector<ByteRow> parse_byte_rows(std::string_view block) {
  std::vector<ByteRow> rows;
  for (const std::string& text : split(block, '\n')) {
    std::string_view line = text;
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    if (line.empty()) continue;
    ByteRow row{take_byte_column(line), take_byte_column(line), std::string(line)};
    if (row.name.empty() && !rows.empty()) {
      rows.back().hex += " " + row.hex;
    } else {
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

}  // namespace tester
