#include "tester/remote/broker_settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/course/paths.hpp"

namespace tester {

UnmetSettings unmet_settings(const Json& recorded, const Json& described) {
  UnmetSettings unmet;
  for (const auto& item : recorded.items()) {
    UnmetSetting setting{item.key(), plain_text(item.value()), std::nullopt};
    for (const Json* value : select(described, fmt::format("Results.Configs[Name={}].Value", item.key()))) {
      if (!value->is_null()) setting.actual = plain_text(*value);
    }
    if (setting.actual != setting.recorded) unmet.push_back(std::move(setting));
  }
  return unmet;
}

std::string needs_text(const UnmetSettings& settings) {
  std::vector<std::string> lines;
  for (const UnmetSetting& setting : settings) lines.push_back(setting.key + "=" + setting.recorded);
  return fmt::format("it needs the broker setting{} {}", lines.size() > 1 ? "s" : "", fmt::join(lines, ", "));
}

bool groups_can_override(const UnmetSetting& setting) {
  return setting.actual && (setting.key == "group.consumer.assignment.interval.ms" ||
                            setting.key == "group.share.assignment.interval.ms");
}

Case with_group_overrides(Case each, const UnmetSettings& settings) {
  constexpr std::string_view prefix = "group.";  // of the setting, and of a group's symbol
  for (const UnmetSetting& setting : settings) {
    if (!groups_can_override(setting)) continue;
    for (const std::string& symbol : each.symbols) {
      if (!symbol.starts_with(prefix)) continue;
      each.group_configs[symbol.substr(prefix.size())][setting.key.substr(prefix.size())] = setting.recorded;
    }
  }
  return each;
}

}  // namespace tester
