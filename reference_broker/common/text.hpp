// Small jobs on text that users and clients supply.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace broker {

// In double quotes, cut short if long, with all but printable ASCII escaped: safe in a log line or a terminal.
std::string in_quotes(std::string_view text);

std::string_view trimmed(std::string_view text);

// stage: create-topics
std::string lower_case(std::string_view text);

// A whole number as Java reads a setting: spaces may stand around it, and a plus before it.
std::optional<std::int64_t> parse_config_number(std::string_view text);

// The name that holds `wrong`, or else takes the fewest edits to reach. There must be at least one.
std::string_view nearest(std::string_view wrong, std::span<const std::string_view> names);

}  // namespace broker
