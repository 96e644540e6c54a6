// The words in which the protocol is spoken.
#pragma once

#include <chrono>
#include <cstdint>
#include <limits>

namespace protocol {

using Offset = std::int64_t;     // a record's place in its partition
using Timestamp = std::int64_t;  // milliseconds since 1970
using PartitionIndex = std::int32_t;
using NodeId = std::int32_t;
using Version = std::int16_t;
using WireMillis = std::chrono::duration<std::int32_t, std::milli>;

constexpr Offset no_offset = -1;
constexpr Timestamp no_timestamp = -1;

// An inclusive range of a message's versions.
struct Versions {
  Version first;
  Version last;

  constexpr bool contains(Version version) const { return first <= version && version <= last; }
};

constexpr Versions no_versions{0, -1};
constexpr Versions since(Version first) { return {first, std::numeric_limits<Version>::max()}; }

constexpr std::int32_t untagged = -1;

// When and how a field is on the wire.
struct FieldLayout {
  Versions present;
  Versions nullable;
  std::int32_t tag;
  bool never_compact;  // only the request header's client id

  // A struct that may be null is preceded by 1 or, for null, -1. In a tagged field, null is 0.
  constexpr bool marks_null_struct(std::int8_t marker) const { return marker < 0 || (marker == 0 && tag != untagged); }
};

}  // namespace protocol
