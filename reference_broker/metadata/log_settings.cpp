// A log keeps its settings parsed, since it needs them for every batch.
#include "reference_broker/metadata/log_settings.hpp"

#include <fmt/format.h>

#include "reference_broker/log/log.hpp"

namespace broker {

LogConfig log_config_of(const Configs& configs, std::string_view topic) {
  const ConfigValues& own = configs.own_values(ConfigResource::topic, topic);
  const ConfigKeys& keys = configs.keys(ConfigResource::topic);
  try {
    return log_config_from([&](std::string_view name) -> std::optional<std::string> {
      const auto key = keys.find(name);
      if (key == keys.end()) return std::nullopt;
      return configs.in_force(ConfigResource::topic, own, key->second).value;
    });
  } catch (const std::invalid_argument& error) {
    // A request's values are checked before they are stored, so only a log that something else wrote can hold this.
    throw std::runtime_error(
        fmt::format("the metadata log has a wrong config for the topic {}: {}", topic, error.what()));
  }
}

void keep_logs_configured(const Topics& topics, Configs& configs) {
  configs.on_changed.emplace_back([&topics, &configs](ConfigResource kind, const std::string& name) {
    const Topic* topic = kind == ConfigResource::topic ? topics.find(name) : nullptr;
    if (topic == nullptr) return;
    const LogConfig config = log_config_of(configs, name);
    for (const Partition& partition : topic->partitions) {
      if (partition.log) partition.log->set_config(config);
    }
  });
}

}  // namespace broker
