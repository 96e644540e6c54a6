// What a message's version decides about all of its fields.
#pragma once

#include "protocol/reader.hpp"
#include "protocol/types.hpp"

namespace protocol {

// An entry takes as little as one byte on the wire and may take a hundred in memory, so a message's size alone
// does not bound what decoding it allocates. This does: it counts the entries of all of a message's arrays.
constexpr std::size_t max_entries_per_message = 1'000'000;

struct Dialect {
  Version version;
  bool flexible;  // lengths are compact, and every struct ends in tagged fields (KIP-482)

  LengthKind string_length() const { return flexible ? LengthKind::compact : LengthKind::int16; }
  LengthKind array_length() const { return flexible ? LengthKind::compact : LengthKind::int32; }
};

// Reads the tagged fields that end a struct: a count, then for each a tag, a size and that many bytes.
// The size is what lets a reader pass over a tag that it does not know.
template <class OnField>
void read_tagged_fields(Reader& in, OnField on_field) {
  for (std::uint32_t count = in.unsigned_varint(); count > 0; --count) {
    const std::uint32_t tag = in.unsigned_varint();
    Reader content = in.split(in.unsigned_varint());
    on_field(tag, content);
  }
}

}  // namespace protocol
