// Checks a config's value against its key. Values are stored as text, whatever their type.
#include "reference_broker/metadata/config/config_key.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "reference_broker/common/text.hpp"

namespace broker {
namespace {

template <class Int>
std::optional<std::string> validate_integer(const ConfigKey& key, std::string_view value) {
  const std::int64_t min = std::max<std::int64_t>(key.min, std::numeric_limits<Int>::min());
  const std::int64_t max = std::min<std::int64_t>(key.max, std::numeric_limits<Int>::max());
  const std::optional<std::int64_t> number = parse_config_number(value);
  if (number && min <= *number && *number <= max) return std::nullopt;
  return fmt::format("must be a whole number from {} to {}", min, max);
}

std::optional<std::string> validate_real(const ConfigKey& key, const std::string& value) {
  char* end = nullptr;
  const double number = std::strtod(value.c_str(), &end);
  const bool parsed = !value.empty() && end == value.c_str() + value.size();
  if (parsed && static_cast<double>(key.min) <= number && number <= static_cast<double>(key.max)) return std::nullopt;
  return fmt::format("must be a number from {} to {}", key.min, key.max);
}

std::optional<std::string> validate_choices(const ConfigKey& key, const std::vector<std::string>& items) {
  const auto offered = [&](const std::string& item) { return std::ranges::count(key.choices, item) > 0; };
  if (key.choices.empty() || std::ranges::all_of(items, offered)) return std::nullopt;
  return fmt::format("must be one of {}", fmt::join(key.choices, ", "));
}

std::optional<std::string> validate_by_type(const ConfigKey& key, const std::string& value) {
  switch (key.type) {
    case ConfigType::int16: return validate_integer<std::int16_t>(key, value);
    case ConfigType::int32: return validate_integer<std::int32_t>(key, value);
    case ConfigType::int64: return validate_integer<std::int64_t>(key, value);
    case ConfigType::real: return validate_real(key, value);
    case ConfigType::unknown:
    case ConfigType::string: return validate_choices(key, {value});
    case ConfigType::list: return validate_choices(key, split_config_list(value));
    case ConfigType::boolean: break;
  }
  if (value == "true" || value == "false") return std::nullopt;
  return "must be true or false";
}

}  // namespace

std::optional<std::string> ConfigKey::validate(std::string_view value) const {
  if (value.size() > max_config_value_bytes)
    return fmt::format("{} is longer than {} bytes", name, max_config_value_bytes);
  const std::string normal = normalised(value);
  std::optional<std::string> reason = validate_by_type(*this, normal);
  if (!reason && accepts && !accepts(normal)) reason = "does not take such a value";
  if (!reason) return std::nullopt;
  return fmt::format("{} is {}, but {}", name, in_quotes(value), *reason);
}

std::string ConfigKey::normalised(std::string_view value) const {
  if (type == ConfigType::list) return join_config_list(split_config_list(value));
  std::string text(trimmed(value));
  if (type == ConfigType::boolean) {
    return lower_case(text);
  }
  if (type != ConfigType::string && type != ConfigType::real) {
    if (const auto number = parse_config_number(text)) return std::to_string(*number);
  }
  return text;
}

std::vector<std::string> split_config_list(std::string_view list) {
  std::vector<std::string> items;
  if (trimmed(list).empty()) return items;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    items.emplace_back(trimmed(list.substr(start, end - start)));
    start = end + 1;
  }
  return items;
}

std::string join_config_list(const std::vector<std::string>& items) { return fmt::to_string(fmt::join(items, ",")); }

}  // namespace broker
