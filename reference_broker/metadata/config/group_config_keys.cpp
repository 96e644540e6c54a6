// The table of group configs. Most have a default and bounds in server.properties: for share.session.timeout.ms
// they are group.share.session.timeout.ms, group.share.min.session.timeout.ms and group.share.max.session.timeout.ms.
#include "reference_broker/metadata/config/group_config_keys.hpp"

#include <fmt/format.h>

#include <array>

#include "reference_broker/common/text.hpp"
#include "reference_broker/metadata/config/iso_duration.hpp"

namespace broker {
namespace {

struct BoundedGroupConfig {
  std::string_view protocol;
  std::string_view name;
  std::int32_t usual;
  std::int32_t min;
  std::int32_t max;
};

constexpr std::array<BoundedGroupConfig, 9> bounded_group_configs{{
    {"consumer", "session.timeout.ms", 45'000, 45'000, 60'000},
    {"consumer", "heartbeat.interval.ms", 5'000, 5'000, 15'000},
    {"consumer", "assignment.interval.ms", 1'000, 0, 15'000},
    {"share", "session.timeout.ms", 45'000, 45'000, 60'000},
    {"share", "heartbeat.interval.ms", 5'000, 5'000, 15'000},
    {"share", "assignment.interval.ms", 1'000, 0, 15'000},
    {"share", "record.lock.duration.ms", 30'000, 15'000, 60'000},
    {"share", "delivery.count.limit", 5, 2, 10},
    {"share", "partition.max.record.locks", 2'000, 100, 4'000},
}};

ConfigKey bounded_group_key(const BoundedGroupConfig& config, const Settings& settings) {
  const auto setting = [&](std::string_view bound) {
    return fmt::format("group.{}.{}{}", config.protocol, bound, config.name);
  };
  return {.name = fmt::format("{}.{}", config.protocol, config.name),
          .type = ConfigType::int32,
          .default_value = std::to_string(config.usual),
          .synonyms = {{setting("")}},
          .min = settings.integer(setting("min."), config.min, 0),
          .max = settings.integer(setting("max."), config.max, 0)};
}

bool is_offset_reset(std::string_view value) {
  constexpr std::string_view by_duration = "by_duration:";
  if (value.starts_with(by_duration)) return parse_iso_duration(value.substr(by_duration.size())).has_value();
  return value == "latest" || value == "earliest";
}

}  // namespace

// A member that heartbeats no more often than its session runs out would be removed between two heartbeats.
std::optional<std::string> validate_group_configs(const Configs& configs, const ConfigValues& own) {
  const auto number = [&](const std::string& name) {
    const ConfigKey& key = configs.keys(ConfigResource::group).at(name);
    return parse_config_number(configs.in_force(ConfigResource::group, own, key).value.value_or(""));
  };
  for (const std::string protocol : {"consumer", "share"}) {
    if (number(protocol + ".session.timeout.ms") <= number(protocol + ".heartbeat.interval.ms")) {
      return fmt::format("{0}.session.timeout.ms must be greater than {0}.heartbeat.interval.ms", protocol);
    }
  }
  return std::nullopt;
}

std::vector<ConfigKey> group_config_keys(const Settings& settings) {
  std::vector<ConfigKey> keys{
      {.name = "share.auto.offset.reset", .default_value = "latest", .accepts = is_offset_reset},
      {.name = "share.isolation.level",
       .default_value = "read_uncommitted",
       .choices = {"read_committed", "read_uncommitted"}},
      {"share.renew.acknowledge.enable", ConfigType::boolean, "true"},
  };
  for (const BoundedGroupConfig& config : bounded_group_configs) keys.push_back(bounded_group_key(config, settings));
  return keys;
}

}  // namespace broker
