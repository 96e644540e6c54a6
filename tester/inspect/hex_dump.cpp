#include "tester/inspect/hex_dump.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tester/errors.hpp"
#include "tester/inspect/pasted_hex.hpp"

namespace tester {
namespace {

using protocol::Bytes;

constexpr std::string_view dump_digits = "0123456789abcdefABCDEF";

struct DumpLine {
  std::size_t number = 0;
  std::size_t indent = 0;
  std::size_t offset = 0;
  std::size_t offset_digits = 0;
  bool is_marked = false;  // a colon or a bar follows the offset
  std::size_t spaces_after_offset = 0;
  std::size_t group_digits = 0;
  Bytes bytes;
  bool follows_star = false;
};

std::size_t take_spaces(std::string_view& rest) {
  const std::size_t count = std::min(rest.find_first_not_of(' '), rest.size());
  rest.remove_prefix(count);
  return count;
}

// The column of text can look like hex, so the hex ends at the first gap or group that breaks its pattern.
void read_dump_groups(std::string_view rest, DumpLine& line) {
  for (std::size_t gap = 0; !rest.empty(); gap = take_spaces(rest)) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    const auto group = protocol::from_hex(word);
    if (line.bytes.empty() && group) line.group_digits = word.size();
    const bool is_middle_gap = gap == 2 && line.bytes.size() == 8 && line.group_digits == 2;
    if (!group || word.size() > line.group_digits || (gap > 1 && !is_middle_gap)) return;
    protocol::append(line.bytes, *group);
    if (word.size() < line.group_digits) return;
    rest.remove_prefix(word.size());
  }
}

std::optional<DumpLine> read_dump_line(std::string_view rest, std::size_t number) {
  // A log's prefix, such as "[tester::#PV1] ".
  while (rest.starts_with('[') && rest.find("] ") != std::string_view::npos) rest.remove_prefix(rest.find("] ") + 2);
  DumpLine line{.number = number, .indent = take_spaces(rest)};
  if (rest.starts_with("0x")) rest.remove_prefix(2);
  line.offset_digits = std::min(rest.find_first_not_of(dump_digits), rest.size());
  if (line.offset_digits < 4 || line.offset_digits > 8) return std::nullopt;
  line.offset = std::stoul(std::string(rest.substr(0, line.offset_digits)), nullptr, 16);
  rest.remove_prefix(line.offset_digits);
  line.is_marked = rest.starts_with(": ") || rest.starts_with(" | ");
  if (line.is_marked) rest.remove_prefix(2);
  line.spaces_after_offset = take_spaces(rest);
  if (!line.is_marked && line.spaces_after_offset == 0 && !rest.empty()) return std::nullopt;
  read_dump_groups(rest, line);
  return line;
}

// "00000023 0012 0004" is bare hex in groups, though its first word could be an offset.
bool starts_a_dump(const DumpLine& line) {
  if (line.offset_digits == 7 && line.group_digits == 4 && !line.is_marked) {
    throw RigError(fmt::format(
        "line {}: plain `hexdump` and `od -x` swap each pair of bytes. Use `hexdump -C` or `xxd`", line.number));
  }
  if (line.is_marked) return !line.bytes.empty();
  const bool is_full = line.bytes.size() >= 16 && line.offset % 16 == 0;
  return line.group_digits == 2 && (line.spaces_after_offset > 1 ? line.offset % 16 == 0 : is_full && line.offset == 0);
}

std::vector<DumpLine> read_dump_lines(const std::vector<std::string>& texts) {
  std::vector<DumpLine> lines;
  bool follows_star = false;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    std::string_view text = texts[i];
    auto line = read_dump_line(text, i + 1);
    take_spaces(text);
    if (!line) {
      follows_star = follows_star || text.starts_with('*');
    } else if (!lines.empty() || starts_a_dump(*line)) {
      line->follows_star = std::exchange(follows_star, false);
      lines.push_back(std::move(*line));
    } else if (!line->bytes.empty()) {
      break;
    }
  }
  return lines;
}

// Makes the block end where `line` starts, given the line before it in the same direction.
void meet_dump_line(const DumpLine& before, const DumpLine& line, Bytes& block) {
  const std::size_t end = before.offset + before.bytes.size();
  if (line.offset == end) return;
  const bool repeats =
      line.follows_star && line.offset > end && !before.bytes.empty() && (line.offset - end) % before.bytes.size() == 0;
  if (!repeats) {
    throw RigError(
        fmt::format("line {} starts at offset {:x}, but line {} ends at {:x}: some of the dump is missing or damaged",
                    line.number, line.offset, before.number, end));
  }
  for (std::size_t at = end; at < line.offset; at += before.bytes.size()) protocol::append(block, before.bytes);
}

// Where spaces were squeezed, as in a chat, the text of a full line may have been read as more hex.
void drop_text_read_as_hex(std::vector<DumpLine>& lines) {
  constexpr std::size_t usual_width = 16;
  const bool is_wider = lines.size() > 1 ? lines[1].offset > lines[0].offset + usual_width && !lines[1].follows_star
                                         : lines[0].bytes.size() > usual_width + 2;
  for (DumpLine& line : lines) {
    if (!is_wider && line.bytes.size() > usual_width) line.bytes.resize(usual_width);
  }
}

}  // namespace

std::optional<std::vector<Bytes>> parse_hex_dump(const std::vector<std::string>& texts) {
  std::vector<DumpLine> lines = read_dump_lines(texts);
  if (lines.empty()) return std::nullopt;
  drop_text_read_as_hex(lines);
  // Wireshark's Follow TCP Stream indents the replies, and counts each direction's offsets apart.
  const std::size_t margin = std::ranges::min(lines, {}, &DumpLine::indent).indent;
  const bool has_two_sides = std::ranges::any_of(
      lines, [&](const DumpLine& line) { return line.indent > margin && line.offset == 0 && &line != lines.data(); });
  std::array<const DumpLine*, 2> last_of_side{};
  std::vector<Bytes> blocks;
  std::size_t total_bytes = 0;
  for (const DumpLine& line : lines) {
    const DumpLine*& before = last_of_side.at(has_two_sides && line.indent > margin ? 1 : 0);
    if (before == nullptr || line.offset == 0) {
      blocks.emplace_back();
    } else {
      total_bytes += line.offset - std::min(line.offset, before->offset);
      if (total_bytes > max_pasted_bytes)
        throw RigError(fmt::format("line {}: a dump may hold {} MiB", line.number, max_pasted_bytes >> 20U));
      meet_dump_line(*before, line, blocks.back());
    }
    protocol::append(blocks.back(), line.bytes);
    before = &line;
  }
  return blocks;
}

}  // namespace tester
