#include "protocol/reflect/schema.hpp"

#include <algorithm>
#include <array>

namespace protocol {
namespace {

template <class Row, class Matches>
const Row* first_row(std::span<const Row> rows, Matches matches) {
  const auto found = std::ranges::find_if(rows, matches);
  return found == rows.end() ? nullptr : &*found;
}

}  // namespace

const MessageSchema* find_schema(std::string_view name) {
  return first_row(all_schemas(), [&](const MessageSchema& schema) { return schema.name == name; });
}

const MessageSchema* find_schema(Family family, std::int16_t key) {
  return first_row(all_schemas(), [&](const auto& schema) { return schema.family == family && schema.key == key; });
}

const MessageSchema* request_schema(ApiKey api) { return find_schema(Family::request, static_cast<std::int16_t>(api)); }

const MessageSchema* response_schema(ApiKey api) {
  return find_schema(Family::response, static_cast<std::int16_t>(api));
}

const FieldSchema* find_field(std::span<const FieldSchema> fields, std::string_view name) {
  return first_row(fields, [&](const FieldSchema& field) { return field.name == name; });
}

std::string wire_type_name(const FieldSchema& field, Dialect dialect) {
  constexpr std::array names{"BOOLEAN", "INT8",   "INT16", "UINT16", "INT32",   "UINT32", "INT64",
                             "FLOAT64", "STRING", "UUID",  "BYTES",  "RECORDS", "STRUCT"};
  const bool has_length = field.is_array || field.type == FieldType::string || field.type == FieldType::bytes ||
                          field.type == FieldType::records;
  std::string name;
  if (has_length && dialect.flexible && !field.layout.never_compact) name += "COMPACT_";
  if (field.layout.nullable.contains(dialect.version)) name += "NULLABLE_";
  return name + (field.is_array ? "ARRAY" : names.at(static_cast<std::size_t>(field.type)));
}

}  // namespace protocol
