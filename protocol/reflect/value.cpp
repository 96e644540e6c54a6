#include "protocol/reflect/value.hpp"

#include "protocol/uuid.hpp"

namespace protocol {

Json object_with_room(std::size_t members) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  return object;
}

std::string path_below(std::string_view owner, std::string_view name) {
  return std::string(owner).append(owner.empty() || name.empty() ? "" : ".").append(name);
}

Json default_value(const FieldSchema& field, Version version) {
  const std::string text(field.default_text);
  const bool is_null = text == "null";
  if (is_null && field.layout.nullable.contains(version)) return nullptr;
  if (field.is_array) return Json::array();
  switch (field.type) {
    case FieldType::boolean: return text == "true";
    case FieldType::float64: return text.empty() ? 0.0 : std::stod(text);
    case FieldType::uuid: return Uuid{}.to_string();
    case FieldType::string:
    case FieldType::bytes:
    case FieldType::records: return is_null ? "" : text;
    case FieldType::structure: {
      Json members = object_with_room(field.members.size());
      for (const FieldSchema& member : field.members) {
        if (member.layout.present.contains(version)) members[std::string(member.name)] = default_value(member, version);
      }
      return members;
    }
    default: return text.empty() ? std::int64_t{0} : std::int64_t{std::stoll(text, nullptr, 0)};
  }
}

std::string to_text(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string to_ascii_text(const Json& value) { return value.dump(-1, ' ', true, Json::error_handler_t::replace); }

Json parse_json(std::string_view text, bool allow_comments) {
  return Json::parse(text, nullptr, false, allow_comments);
}

Json parse_json_or_throw(std::string_view text, const Json::parser_callback_t& check) {
  return Json::parse(text, check);
}

}  // namespace protocol
