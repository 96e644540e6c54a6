// Writes the protocol's primitives into a growing buffer.
#pragma once

#include "protocol/reader.hpp"
#include "protocol/records.hpp"

namespace protocol {

// Bytes of a file that belong before `Writer::bytes[position]`. Whoever sends the message sends them from the file.
struct Splice {
  std::size_t position;
  FileRange range;
};

struct Writer {
  Bytes bytes;
  std::vector<Splice> splices;

  // Of the whole message, splices included.
  std::size_t size() const;

  void raw(ByteView more) { append(bytes, more); }

  template <std::integral Int>
  void integer(Int value) {
    std::array<std::uint8_t, sizeof(Int)> big_endian{};
    store_big_endian(big_endian.data(), value);
    raw(big_endian);
  }

  void unsigned_varint(std::uint64_t value);
  void varint(std::int64_t value);

  // Empty stands for null. Throws std::length_error if the length does not fit its kind.
  void length(LengthKind kind, std::optional<std::size_t> value);

  // A length, then that many bytes.
  void sized(LengthKind kind, ByteView content);
  void records(LengthKind kind, const Records& content);
};

}  // namespace protocol
