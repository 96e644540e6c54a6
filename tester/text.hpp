// Small jobs on text.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tester {

// Text that is safe to show: control characters, direction overrides and bytes that are not UTF-8 become \x1b and
// the like. Line feeds and tabs stay.
std::string printable(std::string_view text);

// Printable, and with a space for each line feed, so that it cannot pass for a line of its own.
std::string on_one_line(std::string_view text);

// The same, but with \n for each line feed, for a value that must be shown exactly.
std::string spelt_on_one_line(std::string_view text);

// Its CRC-32C, as eight hex digits.
std::string checksum_text(std::string_view content);

// Windows puts it before UTF-8, and Excel knows UTF-8 by it.
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

// One word of a shell command.
std::string shell_quote(std::string_view word);

std::vector<std::string> split(std::string_view text, char separator);

// Without the line feed at the end.
std::string last_lines(std::string_view text, std::size_t count);

std::string replaced(std::string text, std::string_view part, std::string_view by);

// Empty unless the whole text is a decimal number, from `least` to `most`.
std::optional<std::int64_t> parse_integer(std::string_view text,
                                          std::int64_t least = std::numeric_limits<std::int64_t>::min(),
                                          std::int64_t most = std::numeric_limits<std::int64_t>::max());

// "1 byte", "2 bytes"; `plural` where adding an s is wrong.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

// ` Did you mean "x"?` with the nearest of the names; empty if none is near.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& names);

}  // namespace tester
