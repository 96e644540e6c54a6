#include "tester/inspect/pasted_hex.hpp"

#include <fmt/format.h>

#include "protocol/saved_text.hpp"
#include "tester/errors.hpp"
#include "tester/inspect/hex_dump.hpp"
#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::Bytes;

// A tester's log has a terminal's colour codes, such as \x1b[33m.
std::string without_colours(std::string_view text) {
  std::string plain;
  for (std::size_t code = text.find("\x1b["); code != std::string_view::npos; code = text.find("\x1b[")) {
    plain += text.substr(0, code);
    text.remove_prefix(std::min(text.find_first_not_of("0123456789;", code + 2), text.size() - 1) + 1);
  }
  return plain.append(text);
}

// A tab counts as two spaces, which in a dump is the gap between columns.
std::vector<std::string> pasted_lines(protocol::ByteView text) {
  std::vector<std::string> lines;
  try {
    lines = split(without_colours(protocol::decode_text(protocol::as_text(text))), '\n');
  } catch (const protocol::NotText& error) {
    throw RigError(fmt::format("line {}: {}", error.line, error.what()));
  }
  for (std::string& line : lines) line = replaced(std::move(line), "\t", "  ");
  return lines;
}

// A command before its output, the fence of a Markdown block, or a comment.
bool is_around_hex(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  return line.starts_with("$ ") || line.starts_with("```") || line.starts_with('#') || line.starts_with("//");
}

// The inside of b'\x00\x12abc' or "\x00\x12", from just after the quote.
void read_escaped_string(std::string_view& rest, char quote, std::size_t line, Bytes& bytes) {
  while (!rest.empty() && rest.front() != quote) {
    std::size_t used = 1;
    if (rest.starts_with("\\x")) {
      const auto byte = protocol::from_hex(rest.substr(2, 2));
      if (!byte || byte->size() != 1) throw RigError(fmt::format("line {}: \\x needs two hex digits", line));
      protocol::append(bytes, *byte);
      used = 4;
    } else if (rest.front() == '\\' && rest.size() > 1) {
      constexpr std::string_view letters = "nrt\\'\"";
      constexpr std::string_view meanings = "\n\r\t\\'\"";
      const std::size_t which = letters.find(rest[1]);
      if (which == std::string_view::npos) {
        throw RigError(fmt::format("line {}: the escape \\{} is not known; write bytes as \\x00", line, rest[1]));
      }
      bytes.push_back(static_cast<std::uint8_t>(meanings[which]));
      used = 2;
    } else {
      bytes.push_back(static_cast<std::uint8_t>(rest.front()));
    }
    rest.remove_prefix(used);
  }
  rest.remove_prefix(std::min<std::size_t>(rest.size(), 1));
}

void read_string_line(std::string_view rest, std::size_t line, Bytes& bytes) {
  for (std::size_t quote = rest.find_first_of("'\""); quote != std::string_view::npos;
       quote = rest.find_first_of("'\"")) {
    const char mark = rest[quote];
    rest.remove_prefix(quote + 1);
    read_escaped_string(rest, mark, line, bytes);
  }
}

void read_hex_word(std::string_view word, std::size_t line, Bytes& bytes) {
  std::string digits(word);
  const bool has_prefix = digits.starts_with("0x") || digits.starts_with("0X") || digits.starts_with('x');
  if (has_prefix) digits.erase(0, digits.find_first_of("xX") + 1);
  if (has_prefix && digits.size() == 1) digits.insert(0, "0");
  if (const auto some = protocol::from_hex(digits); some && !some->empty()) return protocol::append(bytes, *some);
  const bool is_odd = protocol::from_hex(digits + "0").has_value();
  throw RigError(fmt::format("line {}: {} {}", line, quoted_text(word),
                             is_odd ? "has an odd number of hex digits" : "is not hex"));
}

void read_list_line(std::string_view rest, std::size_t line, Bytes& bytes) {
  constexpr std::string_view separators = " ,;:-[](){}\\'\"`";
  // What stands before the brace of a C or Go array declares it; `xxd -i` ends with its length.
  if (rest.find("_len =") != std::string_view::npos) return;
  if (const std::size_t brace = rest.find('{'); brace != std::string_view::npos) rest.remove_prefix(brace);
  rest = rest.substr(0, std::min({rest.find('#'), rest.find("//")}));
  while (!rest.empty()) {
    if (rest.starts_with("/*")) {
      rest.remove_prefix(std::min(rest.find("*/"), rest.size() - 2) + 2);
    } else if (separators.find(rest.front()) != std::string_view::npos) {
      rest.remove_prefix(1);
    } else {
      const std::string_view word = rest.substr(0, rest.find_first_of(separators));
      read_hex_word(word, line, bytes);
      rest.remove_prefix(word.size());
    }
  }
}

}  // namespace

std::vector<Bytes> parse_pasted_hex(protocol::ByteView text) {
  std::vector<std::string> lines = pasted_lines(text);
  for (std::string& line : lines) {
    if (is_around_hex(line)) line.clear();
  }
  if (auto blocks = parse_hex_dump(lines)) return *blocks;
  const bool is_string = std::ranges::any_of(lines, [](const std::string& line) {
    return line.find("\\x") != std::string::npos && line.find_first_of("'\"") < line.find("\\x");
  });
  Bytes bytes;
  for (std::size_t i = 0; i < lines.size(); ++i)
    (is_string ? read_string_line : read_list_line)(lines[i], i + 1, bytes);
  if (bytes.empty()) throw RigError("there is no hex in it");
  return {bytes};
}

}  // namespace tester
