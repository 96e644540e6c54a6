// The value of a `records` field: record batches, which a broker passes on without parsing or copying them.
#pragma once

#include <memory>
#include <variant>

#include "protocol/bytes.hpp"

namespace protocol {

// Part of an open file. The file stays open for as long as any range of it lives.
struct FileRange {
  std::shared_ptr<const int> descriptor;
  std::uint64_t position = 0;
  std::size_t size = 0;
};

// A decoded field is a ByteView, which lives only as long as the frame that it came in. Null decodes as empty.
// A field to encode may be any of the three, and is never sent as null: librdkafka cannot read that.
using Records = std::variant<ByteView, Bytes, FileRange>;

inline std::size_t size_of(const Records& records) {
  if (const auto* range = std::get_if<FileRange>(&records)) return range->size;
  if (const auto* owned = std::get_if<Bytes>(&records)) return owned->size();
  return std::get<ByteView>(records).size();
}

// The bytes of records that are in memory.
inline ByteView view_of(const Records& records) {
  if (const auto* owned = std::get_if<Bytes>(&records)) return *owned;
  return std::get<ByteView>(records);
}

}  // namespace protocol
