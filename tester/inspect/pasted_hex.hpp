// Reads hex as tools print it and people paste it.
#pragma once

#include "protocol/bytes.hpp"

namespace tester {

// Takes a dump with offsets (xxd, hexdump -C, od, tcpdump -X, Wireshark, CodeCrafters' tester), bare digits, a list
// such as `0x00, 0x12`, or a string with \x escapes. A dump whose offsets start again gives a block for each start.
// Throws RigError with the line that it cannot read.
std::vector<protocol::Bytes> parse_pasted_hex(protocol::ByteView text);

constexpr std::size_t max_pasted_bytes = std::size_t{16} << 20U;

}  // namespace tester
