// Labels the messages of magic 0 and 1, which stood in place of record batches before Kafka 0.11. A message is one
// record. A compressed one has a whole set of messages as its value.
#pragma once

#include "tester/inspect/field_reader.hpp"

namespace tester {

// An offset, a size, a CRC, the magic, the attributes, and a null key and value.
constexpr std::size_t least_old_message_bytes = 26;

// Whether these bytes start with such a message. The magic alone does not say, as a damaged batch may have any.
bool starts_like_old_message(protocol::ByteView start);

// `in` holds one message, or the start of one.
void walk_old_message(protocol::Reader in, const std::string& path, LogKind kind, const LabelSink& sink);

}  // namespace tester
