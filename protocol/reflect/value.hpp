// A message as a JSON value, keyed by the schema's field names.
//
// An id is its dashed hex; `bytes` and `records` are hex. Tags that the schema lacks stand under "_tags", as
// {"<tag>": "<hex>"}. A string holds the bytes that were on the wire, valid UTF-8 or not, so print with to_text.
#pragma once

#include <nlohmann/json.hpp>

#include "protocol/reflect/schema.hpp"

namespace protocol {

using Json = nlohmann::ordered_json;

constexpr const char* unknown_tags_key = "_tags";

// An empty object with room for so many members. One that has to grow copies them all, with all that they hold.
Json object_with_room(std::size_t members);

// "Topics[0]" and "Name" give "Topics[0].Name". Either may be empty.
std::string path_below(std::string_view owner, std::string_view name);

// What the field holds when nobody has set it.
Json default_value(const FieldSchema& field, Version version);

// Use these and not Json::dump or Json::parse, which take a second to compile wherever they are called.
// Bytes that are not UTF-8 are replaced. The second escapes all that is not ASCII.
std::string to_text(const Json& value, int indent = -1);
std::string to_ascii_text(const Json& value);

// Of a text that is not JSON it gives a value that `is_discarded()`.
Json parse_json(std::string_view text, bool allow_comments = false);
// Throws Json::exception with the cause. `check` sees each part as it is read.
Json parse_json_or_throw(std::string_view text, const Json::parser_callback_t& check = nullptr);

}  // namespace protocol
