// Every message's schema as data, for programs that walk a message rather than know it.
#pragma once

#include <span>
#include <string_view>

#include "protocol/codes.hpp"
#include "protocol/dialect.hpp"

namespace protocol {

enum class FieldType {
  boolean,
  int8,
  int16,
  uint16,
  int32,
  uint32,
  int64,
  float64,
  string,
  uuid,
  bytes,
  records,
  structure
};

struct FieldSchema {
  std::string_view name;
  FieldType type;  // of one entry, for an array
  bool is_array;
  FieldLayout layout;
  std::string_view default_text;  // empty: zero, or nothing in it
  std::span<const FieldSchema> members;

  bool is_error_code() const { return type == FieldType::int16 && name.ends_with("ErrorCode"); }
};

// Within a family, a key picks one schema.
enum class Family { request, response, metadata_record, group_key, group_value, share_key, share_value, data };

struct MessageSchema {
  std::string_view name;
  Family family;
  std::int16_t key;  // the API key or record type
  Versions versions;
  Versions flexible;
  std::span<const FieldSchema> fields;

  Dialect dialect(Version version) const { return {version, flexible.contains(version)}; }
};

std::span<const MessageSchema> all_schemas();

// Each gives null where there is none.
const MessageSchema* find_schema(std::string_view name);
const MessageSchema* find_schema(Family family, std::int16_t key);
const MessageSchema* request_schema(ApiKey api);
const MessageSchema* response_schema(ApiKey api);
const FieldSchema* find_field(std::span<const FieldSchema> fields, std::string_view name);

// "INT32", "COMPACT_NULLABLE_STRING", "ARRAY": the names that Kafka's protocol guide uses.
std::string wire_type_name(const FieldSchema& field, Dialect dialect);

}  // namespace protocol
