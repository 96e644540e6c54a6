// A log reads its settings at every append, so it keeps a parsed copy, renewed whenever they change.
#include "reference_broker/log/topic_settings.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/log.hpp"

namespace broker {
namespace {

LogConfig log_config_of_topic(const Configs& configs, std::string_view topic) {
  return log_config_from([&](std::string_view key) -> std::optional<std::string> {
    if (!configs.keys(ConfigResource::topic).contains(key)) return std::nullopt;
    return configs.text(ConfigResource::topic, topic, key);
  });
}

void warn_of_compaction(std::string_view topic) {
  if (is_internal_topic(topic)) return;
  spdlog::warn("topic {} has cleanup.policy=compact, but this broker does not compact: old values of a key stay",
               topic);
}

}  // namespace

void follow_topic_settings(Storage& storage, const Topics& topics, Configs& configs) {
  const auto apply = [&configs](Log& log, std::string_view topic) {
    const bool was_compact = log.config().compact;
    log.set_config(log_config_of_topic(configs, topic));
    if (log.config().compact && !was_compact && log.name().ends_with("-0")) warn_of_compaction(topic);
  };
  storage.parts.emplace_back([&topics, apply](Log& log) {
    const std::string_view topic = log.name().substr(0, log.name().rfind('-'));
    if (topics.find(topic) != nullptr) apply(log, topic);
    return std::make_unique<LogPart>();
  });
  configs.on_changed.emplace_back([&topics, apply](ConfigResource kind, const std::string& name) {
    const Topic* topic = kind == ConfigResource::topic ? topics.find(name) : nullptr;
    if (topic == nullptr) return;
    for (const Partition& partition : topic->partitions) {
      if (partition.log) apply(*partition.log, name);
    }
  });
}

}  // namespace broker
