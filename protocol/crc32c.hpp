// CRC-32C (Castagnoli), the checksum of a record batch. It is not the CRC-32 of zlib.
#pragma once

#include "protocol/bytes.hpp"

namespace protocol {

std::uint32_t crc32c(ByteView bytes);

}  // namespace protocol
