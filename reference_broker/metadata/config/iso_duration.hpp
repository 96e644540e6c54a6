// Spans of time as ISO 8601 writes them, and as Java's Duration reads them: P2DT3H4M5.5S, or any of its parts.
#pragma once

#include <optional>
#include <string_view>

#include "reference_broker/common/clock.hpp"

namespace broker {

// Empty for anything else, for a negative span, and for a part of more than ten digits.
std::optional<Millis> parse_iso_duration(std::string_view text);

}  // namespace broker
