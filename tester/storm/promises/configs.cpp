#include "tester/storm/promises/configs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/text.hpp"

namespace tester::storms {
namespace {

constexpr int topic_source = 1;
constexpr int group_source = 8;

void apply_edit(OwnConfigs& configs, const std::string& key, ConfigOperation operation, const Json& value) {
  using enum ConfigOperation;
  const std::set<std::string> default_policy{"delete"};
  // Only cleanup.policy is a list.
  std::set<std::string>& items = configs.try_emplace(key, default_policy).first->second;
  if (operation == set) items.clear();
  for (const std::string& item : split(plain_text(value), ',')) {
    if (operation == subtract) {
      items.erase(item);
    } else if (!item.empty()) {
      items.insert(item);
    }
  }
  if (operation == remove || items == default_policy) configs.erase(key);
}

}  // namespace

void apply_edits(OwnConfigs& configs, const Json& edits) {
  for (const Json& edit : edits)
    apply_edit(configs, edit.at("Name"), edit.value("ConfigOperation", ConfigOperation::set), edit.at("Value"));
}

OwnConfigs own_configs_in(const Json& result) {
  OwnConfigs configs;
  for (const Json& config : result.at("Configs")) {
    if (config.at("ConfigSource") == topic_source || config.at("ConfigSource") == group_source)
      apply_edit(configs, plain_text(config.at("Name")), ConfigOperation::set, config.at("Value"));
  }
  return configs;
}

std::string config_words(const OwnConfigs& configs) {
  std::vector<std::string> pairs;
  for (const auto& [key, items] : configs) pairs.push_back(fmt::format("{}={}", key, fmt::join(items, ",")));
  return pairs.empty() ? "no config of its own" : printable(fmt::format("{}", fmt::join(pairs, ", ")));
}

}  // namespace tester::storms
