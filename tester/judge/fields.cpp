#include "tester/judge/fields.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {

std::vector<std::string> key_fields(const protocol::FieldSchema& array, const Rule& rule) {
  if (rule.key) return *rule.key;
  std::vector<std::string> keys;
  for (const char* name : {"Name", "Topic", "TopicName", "TopicId", "PartitionIndex", "Partition", "Index", "GroupId",
                           "Key", "MemberId", "NodeId", "BrokerId", "ApiKey", "ResourceName", "ProducerId"}) {
    if (protocol::find_field(array.members, name) != nullptr) keys.emplace_back(name);
  }
  return keys;
}

bool order_matters(const protocol::FieldSchema& array, const Rule& rule) {
  if (rule.is == Comparison::contains) return false;
  return rule.is == Comparison::ordered || (!array.members.empty() && key_fields(array, rule).empty());
}

bool is_optional_entry(const protocol::FieldSchema& array, const Rule& rule, const Json& entry) {
  if (rule.only.is_null()) return false;
  if (!entry.is_object()) return !is_among(rule.only, entry);
  return std::ranges::none_of(key_fields(array, rule), [&](const std::string& key) {
    return entry.contains(key) && is_among(rule.only, entry[key]);
  });
}

std::string show_value(const protocol::FieldSchema& field, const Json& value) {
  constexpr std::size_t longest = 70;
  if (value.is_array() && !field.members.empty()) return "a list of " + counted(value.size(), "entry", "entries");
  if (value.is_object()) return "a struct";
  std::string_view name;
  if (value.is_number() && field.is_error_code())
    name = protocol::name_of(protocol::ErrorCode{value.get<std::int16_t>()});
  if (value.is_number() && field.name == "ApiKey")
    name = protocol::name_of(protocol::ApiKey{value.get<std::int16_t>()});
  const std::string text = field.type == protocol::FieldType::uuid ? plain_text(value) : to_text(value);
  if (!name.empty()) return fmt::format("{} ({})", text, name);
  return text.size() <= longest ? text : text.substr(0, longest) + "…";
}

}  // namespace tester
