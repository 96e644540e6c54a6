// The usual ways to get a batch's CRC wrong.
#pragma once

#include "protocol/bytes.hpp"

namespace tester {

// "the CRC-32 of zlib", if that is how the CRC in this whole batch was made; or else empty.
std::string how_crc_was_made(protocol::ByteView batch);

// A line for each wrong way, with the CRC that it gives for this batch.
std::string list_wrong_checksums(protocol::ByteView batch);

}  // namespace tester
