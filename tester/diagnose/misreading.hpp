// Reads a reply as if it had been written with one particular mistake, and writes it again without.
// A mistake is usually made all through a reply, which no single edit of its bytes would undo.
#pragma once

#include "tester/transcript/result.hpp"

namespace tester {

struct Slip {
  enum class Kind {
    header_tags_missing,
    header_tags_extra,
    tags_missing,  // at the end of the struct
    tags_extra,    // in a version that is not flexible
    null_for_empty,
    length_not_plus_1,  // of a compact string, array or bytes
    length_plus_2,
    length_fixed,     // INT16 or INT32, where the version is flexible
    length_compact,   // where it is not
    length_zigzag,    // a signed varint
    length_one_byte,  // also past 127, with whatever does not fit cut off
    length_in_characters,
    null_as_zero,  // a null struct's marker
    little_endian,
    width,
    missing,
    extra_after,
    swapped_with_next,
  };
  // Which fields it is made in: every one that it could be, or one sort, or the one at `path`.
  enum class Reach { everywhere, strings, arrays, array_entries, one_field };

  Kind kind;
  Reach reach = Reach::everywhere;
  std::string path;       // without indexes; empty for the body itself
  std::size_t bytes = 0;  // of `width` and `extra_after`
};

// The frame as it should have been. Empty if it cannot have been written with this slip. A missing field is taken
// from `kafkas`, the decoded reply of Kafka.
std::optional<Repair> undo_slip(const Slip& slip, protocol::ApiKey api, protocol::Version version, ByteView frame,
                                const Json& kafkas);

// In bytes; 0 for a type that is no number.
std::size_t integer_width(protocol::FieldType type);

}  // namespace tester
