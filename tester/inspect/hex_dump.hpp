// Reads a dump whose lines start with an offset and may end with the bytes as text.
#pragma once

#include "protocol/bytes.hpp"

namespace tester {

// Empty if the lines are no such dump. Throws RigError if the offsets show that a line is missing or damaged.
std::optional<std::vector<protocol::Bytes>> parse_hex_dump(const std::vector<std::string>& lines);

}  // namespace tester
