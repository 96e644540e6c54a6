#include "tester/remote/broker_settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/course/paths.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::string_view needs_opening = "it needs the broker setting";
constexpr const char* least_session_key = "group.min.session.timeout.ms";

std::int64_t recorded_least_session(const StageCases& stage) {
  return parse_integer(plain_text(stage.settings.value(least_session_key, Json()))).value_or(6'000);
}

// The longest session that Kafka refused as too short.
std::optional<std::int64_t> refused_session(const StageCases& stage, const Case& each) {
  std::optional<std::int64_t> longest;
  for (const SendStep* join : each.sends(protocol::ApiKey::join_group)) {
    const auto session = parse_integer(plain_text(join->body.value("SessionTimeoutMs", Json())));
    if (session && *session < recorded_least_session(stage)) longest = std::max(longest, session);
  }
  return each.settings.contains(least_session_key) ? std::nullopt : longest;
}

}  // namespace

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

UnmetSettings unmet_needs(const StageCases& stage, const Case& each, const Json& described) {
  UnmetSettings unmet = unmet_settings(each.settings, described);
  for (UnmetSetting& least : unmet_settings({{least_session_key, recorded_least_session(stage)}}, described)) {
    const auto actual = parse_integer(least.actual.value_or(""));
    if (actual && actual <= refused_session(stage, each)) unmet.push_back(std::move(least));
  }
  return unmet;
}

bool has_needs(const StageCases& stage, const Case& each) {
  return !each.settings.empty() || refused_session(stage, each);
}

UnmetSettings moved_defaults(const Json& recorded, const Json& described) {
  const Json defaults{{"group.share.max.size", 200},
                      {"max.request.partition.size.limit", 2'000},
                      {"message.max.bytes", 1'048'588},
                      {"num.partitions", 1},
                      {"offset.metadata.max.bytes", 4'096}};
  UnmetSettings moved = unmet_settings(defaults, described);
  std::erase_if(moved, [&](const UnmetSetting& setting) { return !setting.actual || recorded.contains(setting.key); });
  return moved;
}

std::string needs_text(const UnmetSettings& settings) {
  std::vector<std::string> lines;
  for (const UnmetSetting& setting : settings) lines.push_back(setting.key + "=" + setting.recorded);
  return fmt::format("{}{} {}", needs_opening, lines.size() > 1 ? "s" : "", fmt::join(lines, ", "));
}

bool is_needs_text(std::string_view message) { return message.starts_with(needs_opening); }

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
