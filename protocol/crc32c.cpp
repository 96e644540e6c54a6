#include "protocol/crc32c.hpp"

#include <isa-l/crc.h>

namespace protocol {

// ISA-L uses the processor's CRC instructions. It leaves the inversions at both ends to us, and only reads the
// buffer that it takes as non-const. No batch is longer than an int can count.
std::uint32_t crc32c(ByteView bytes) {
  return ~crc32_iscsi(const_cast<std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()), ~0U);
}

}  // namespace protocol
