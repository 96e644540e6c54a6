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
