#include "tester/mapping.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {

std::string MappingReader::text(std::string_view key) const {
  const Json value = value_of(key);
  if (!value.is_null() && !value.is_structured()) return plain_text(value);
  report_wrong_type(key, fmt::format("\"{}\" needs some text", key), "");
  return "";
}

std::string MappingReader::text_or(std::string_view key, const std::string& otherwise) const {
  return has(key) ? text(key) : otherwise;
}

std::optional<std::int64_t> MappingReader::number(std::string_view key) const {
  const Json value = value_of(key);
  if (value.is_number_integer()) return value.get<std::int64_t>();
  if (has(key)) report_wrong_type(key, fmt::format("\"{}\" needs a whole number", key), to_text(value));
  return std::nullopt;
}

bool MappingReader::flag(std::string_view key, bool otherwise) const {
  const Json value = value_of(key);
  if (value.is_boolean()) return value.get<bool>();
  if (has(key)) report_wrong_type(key, fmt::format("\"{}\" needs true or false", key), to_text(value));
  return otherwise;
}

Json MappingReader::list(std::string_view key) const {
  Json value = value_of(key);
  if (value.is_array()) return value;
  Json all = Json::array();
  if (has(key)) all.push_back(std::move(value));
  return all;
}

std::vector<std::string> MappingReader::texts(std::string_view key) const {
  std::vector<std::string> all;
  for (const Json& entry : list(key)) all.push_back(plain_text(entry));
  return all;
}

Json MappingReader::mapping(std::string_view key) const {
  Json value = value_of(key);
  if (value.is_object()) return value;
  if (!value.is_null()) report_wrong_type(key, fmt::format("\"{}\" needs keys and values", key), "");
  return Json::object();
}

Mapping::Mapping(const Json& value, std::string where, std::initializer_list<std::string_view> keys)
    : value_(value), where_(std::move(where)) {
  if (!value.is_object()) refuse(fmt::format("expected keys and values, not {}", to_text(value)));
  for (const auto& item : value.items()) {
    if (std::ranges::find(keys, item.key()) != keys.end()) continue;
    refuse(fmt::format("unknown key \"{}\".{}", item.key(), suggestion(item.key(), {keys.begin(), keys.end()})));
  }
}

const Json& Mapping::operator[](std::string_view key) const {
  static const Json missing;
  return has(key) ? value_[std::string(key)] : missing;
}

std::span<const Json> Mapping::entries(std::string_view key) const {
  if (!has(key)) return {};
  const Json& value = (*this)[key];
  if (value.is_array()) return value.get_ref<const Json::array_t&>();
  return {&value, 1};
}

void Mapping::refuse(const std::string& reason) const { throw RigError(fmt::format("{}: {}", where_, reason)); }

}  // namespace tester
