// Reads the protocol's primitives from a buffer, and never past its end.
#pragma once

#include <stdexcept>

#include "protocol/bytes.hpp"
#include "protocol/uuid.hpp"

namespace protocol {

// The bytes are not what the schema says. `position` counts from the start of the reader's buffer.
struct DecodeError : std::runtime_error {
  DecodeError(const std::string& reason, std::size_t at) : std::runtime_error(reason), position(at) {}
  std::size_t position;
};

// How a length is written. Flexible versions use `compact`: a varint of the length plus one, so that 0 is null.
enum class LengthKind { int16, int32, compact };

class Reader {
 public:
  explicit Reader(ByteView bytes) : bytes_(bytes) {}

  std::size_t position() const { return position_; }
  std::size_t remaining() const { return bytes_.size() - position_; }
  ByteView rest() const { return bytes_.subspan(position_); }

  ByteView take(std::size_t size) {
    if (size > remaining()) fail_short(size);
    position_ += size;
    return bytes_.subspan(position_ - size, size);
  }

  // A reader of just the next `size` bytes, which counts positions as this one does. This one moves past them.
  Reader split(std::size_t size);

  template <std::integral Int>
  Int integer() {
    return load_big_endian<Int>(take(sizeof(Int)).data());
  }

  Uuid uuid();

  // Seven bits a byte, the lowest first; a set top bit means that another byte follows.
  std::uint32_t unsigned_varint() { return static_cast<std::uint32_t>(varint_bits(32)); }

  // Signed varints are zigzag-coded, so that small negative numbers stay short: 0, -1, 1, -2 are 0, 1, 2, 3.
  std::int32_t varint() { return static_cast<std::int32_t>(from_zigzag(varint_bits(32))); }
  std::int64_t varlong() { return from_zigzag(varint_bits(64)); }

  // The number of bytes or entries that follow; empty for null. A length that cannot fit in what remains is
  // refused here, before anything is allocated for it.
  std::optional<std::size_t> length(LengthKind kind);

 private:
  [[noreturn]] void fail_short(std::size_t wanted) const;
  std::uint64_t long_varint_bits(unsigned width);

  std::uint64_t varint_bits(unsigned width) {
    if (remaining() > 0 && bytes_[position_] < 0x80) return bytes_[position_++];
    return long_varint_bits(width);
  }

  static std::int64_t from_zigzag(std::uint64_t bits) {
    return static_cast<std::int64_t>((bits >> 1U) ^ (0 - (bits & 1U)));
  }

  ByteView bytes_;
  std::size_t position_ = 0;
};

}  // namespace protocol
