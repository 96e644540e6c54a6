// How a label shows its value: to a person in one harmless line, and to a program as JSON.
#pragma once

#include "protocol/reflect/value.hpp"

namespace tester {

// `"foo"`, with escapes. Of a long text, the start and the size.
std::string quoted_text(std::string_view text);

// A key or a value: quoted if it is text, else hex.
std::string payload_text(protocol::ByteView bytes);

// A string if it is text, else {"hex": "..."}.
protocol::Json payload_json(protocol::ByteView bytes);

// For a field of type `bytes`, where `send` reads a string of hex digits as hex. So such a text is given as hex.
protocol::Json bytes_field_json(protocol::ByteView bytes);

// {"hex": "..."}
protocol::Json hex_json(protocol::ByteView bytes);

// For a field that is meant to be text: a string unless it is not UTF-8, which JSON cannot hold.
protocol::Json string_json(protocol::ByteView bytes);

// "3 (UNKNOWN_TOPIC_OR_PARTITION)"; the number alone if the name is empty.
std::string named_number(std::int64_t number, std::string_view name);

// "2024-01-31 12:00:00.250 UTC"; empty for what cannot be a time, such as -1.
std::string utc_text(std::int64_t milliseconds);

}  // namespace tester
