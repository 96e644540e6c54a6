// One value of a message, in the words of a transcript.
#pragma once

#include "tester/identity/symbols.hpp"

namespace tester {

// A topic or a group by its name, also for a topic's id. What is drawn at random and cannot be read, such as a member's
// id, by the name that the case has for it: `<ann …Xq3w>`.
std::string text_words(const std::string& text, const Symbols& symbols);

// A field that is not a struct: `3 (UNKNOWN_TOPIC_OR_PARTITION)`, `[accept, release]`, `2 batches (offsets 0-2, 3)`.
std::string value_words(const protocol::FieldSchema& field, const Json& value, const Symbols& symbols);

// `offset 3`, `offsets 0-2`
std::string range_words(std::int64_t first, std::int64_t last);

// One of the case's batches that has been built: `3 records, 136 bytes, producer_id 71, base_sequence 0`.
std::string batch_words(const std::string& name, const Symbols& symbols);

// The records of a Produce, which are the case's batches.
std::string produced_words(ByteView records, const Symbols& symbols);

}  // namespace tester
