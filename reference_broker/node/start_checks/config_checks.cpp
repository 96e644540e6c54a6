// Checks the configs of brokers, topics and groups in the metadata log, as a client or server.properties would be.
#include <fmt/format.h>

#include "reference_broker/common/text.hpp"
#include "reference_broker/config/settings_check.hpp"
#include "reference_broker/node/node.hpp"
#include "reference_broker/node/start_checks/start_checks.hpp"
#include "reference_broker/replica/topic_log_config.hpp"

namespace broker {
namespace {

// What Kafka stored for a broker takes effect as the default of topics and groups. These few are not such defaults.
void check_broker_configs(const ConfigValues& stored_values, const Settings& settings) {
  const Settings stored(stored_values);
  check_settings(stored);
  for (const char* key : {"listeners", "advertised.listeners", "listener.security.protocol.map", "max.connections",
                          "producer.id.expiration.ms"}) {
    if (stored.has(key) && stored.text(key) != settings.text(key))
      throw stored.invalid(key, "this broker takes it only from server.properties, so set the same there");
  }
}

[[noreturn]] void refuse_stored_config(std::string_view owner, std::string_view cause) {
  throw std::runtime_error(
      fmt::format("the metadata log has a config for {} that only Kafka can honour or remove: {}", owner, cause));
}

}  // namespace

void check_stored_configs(const Configs& configs, const Settings& settings) {
  for (const std::string& node : {std::to_string(settings.node_id()), std::string()}) {
    try {
      check_broker_configs(configs.own_values(ConfigResource::broker, node), settings);
    } catch (const std::runtime_error& error) {
      refuse_stored_config(node.empty() ? "every broker" : "broker " + node, error.what());
    }
  }
  for (const std::string& topic : configs.resources_with_values(ConfigResource::topic)) {
    log_config_of(configs, topic);  // for what it throws
    if (configs.flag(ConfigResource::topic, topic, "remote.storage.enable")) {
      refuse_stored_config("the topic " + in_quotes(topic),
                           "remote.storage.enable is true, but this broker has no remote storage");
    }
  }
  for (const std::string& group : configs.resources_with_values(ConfigResource::group)) {
    constexpr std::string_view queue_key = "errors.deadletterqueue.topic.name";
    const Settings stored(configs.own_values(ConfigResource::group, group));
    if (stored.text(queue_key).empty()) continue;
    refuse_stored_config("the group " + in_quotes(group),
                         stored.invalid(queue_key, "this broker has no dead-letter queues").what());
  }
}

}  // namespace broker
