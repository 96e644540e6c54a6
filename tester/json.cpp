#include "tester/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t readable_width = 110;

std::string readable_at(const Json& value, const std::string& indent) {
  if (!value.is_structured() || value.empty()) return to_text(value);
  std::vector<std::string> members;
  for (const auto& item : value.items()) {
    const std::string label = value.is_object() ? to_text(item.key()) + ": " : "";
    members.push_back(label + readable_at(item.value(), indent + "  "));
  }
  const std::string_view brackets = value.is_object() ? "{}" : "[]";
  std::string line = fmt::format("{}{}{}", brackets[0], fmt::join(members, ", "), brackets[1]);
  if (indent.size() + line.size() <= readable_width) return line;
  return fmt::format("{0}\n{1}  {2}\n{1}{3}", brackets[0], indent, fmt::join(members, ",\n  " + indent), brackets[1]);
}

}  // namespace

Mapping::Mapping(const Json& value, std::string where, std::initializer_list<std::string_view> keys)
    : value_(value), where_(std::move(where)) {
  if (!value.is_object()) refuse(fmt::format("expected keys and values, not {}", to_text(value)));
  for (const auto& item : value.items()) {
    if (std::ranges::find(keys, item.key()) != keys.end()) continue;
    refuse(fmt::format("unknown key \"{}\".{}", item.key(), suggestion(item.key(), {keys.begin(), keys.end()})));
  }
}

const Json& Mapping::operator[](const std::string& key) const {
  static const Json missing;
  return has(key) ? value_[key] : missing;
}

std::string Mapping::text(const std::string& key) const {
  const Json& value = (*this)[key];
  if (value.is_null() || value.is_structured()) refuse(fmt::format("\"{}\" needs some text", key));
  return plain_text(value);
}

std::string Mapping::text_or(const std::string& key, const std::string& otherwise) const {
  return has(key) ? text(key) : otherwise;
}

std::optional<std::int64_t> Mapping::number(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  if (!value_[key].is_number_integer()) refuse(fmt::format("\"{}\" needs a whole number", key));
  return value_[key].get<std::int64_t>();
}

bool Mapping::flag(const std::string& key, bool otherwise) const {
  if (!has(key)) return otherwise;
  if (!value_[key].is_boolean()) refuse(fmt::format("\"{}\" needs true or false", key));
  return value_[key].get<bool>();
}

std::span<const Json> Mapping::entries(const std::string& key) const {
  if (!has(key)) return {};
  const Json& value = value_[key];
  if (value.is_array()) return value.get_ref<const Json::array_t&>();
  return {&value, 1};
}

Json Mapping::list(const std::string& key) const {
  const std::span<const Json> all = entries(key);
  return Json::array_t(all.begin(), all.end());
}

std::vector<std::string> Mapping::texts(const std::string& key) const {
  std::vector<std::string> all;
  for (const Json& entry : entries(key)) all.push_back(plain_text(entry));
  return all;
}

Json Mapping::mapping(const std::string& key) const {
  const Json& value = (*this)[key];
  if (value.is_null()) return Json::object();
  if (!value.is_object()) refuse(fmt::format("\"{}\" needs keys and values", key));
  return value;
}

void Mapping::refuse(const std::string& reason) const { throw RigError(fmt::format("{}: {}", where_, reason)); }

std::string plain_text(const Json& value) { return value.is_string() ? value.get<std::string>() : to_text(value); }

std::string readable_json(const Json& value) { return readable_at(value, "") + "\n"; }

}  // namespace tester
