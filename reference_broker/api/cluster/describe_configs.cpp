// DescribeConfigs, versions 1 to 4: each config's value in force, and where it comes from.

#include "protocol/messages/describe_configs.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/controller/config_resources.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using DescribedConfig = protocol::DescribeConfigsResponse::DescribeConfigsResourceResult;
using ConfigsWish = protocol::DescribeConfigsRequest::DescribeConfigsResource;

// A request of a few bytes a resource gets kilobytes for each, so the reply needs a bound of its own.
constexpr std::size_t max_described_config_bytes = 256 * 1024 * 1024;

DescribedConfig described_config(const ConfigLayer& config, ConfigType type) {
  return {.name = config.name,
          .value = config.value,
          .config_source = static_cast<std::int8_t>(config.source),
          .config_type = static_cast<std::int8_t>(type),
          .documentation = std::nullopt};
}

std::vector<DescribedConfig> describe_resource(const Configs& configs, ConfigResource kind, const std::string& name,
                                               bool with_synonyms) {
  const ConfigValues& own = configs.own_values(kind, name);
  std::vector<DescribedConfig> described;
  for (const ConfigKey* key : configs.listed_keys(kind, own)) {
    described.push_back(described_config(configs.in_force(kind, own, *key), key->type));
    if (!with_synonyms) continue;
    for (const ConfigLayer& layer : configs.layers(kind, own, *key)) {
      described.back().synonyms.push_back({layer.name, layer.value, static_cast<std::int8_t>(layer.source)});
    }
  }
  return described;
}

// server.properties may be one that was written for Kafka, with passwords in it, and any client may ask. So a value
// is shown only for the keys that are known to hold no secret.
bool is_public_setting(std::string_view key) {
  constexpr std::array prefixes{"advertised.listeners",
                                "auto.create.",
                                "broker.id",
                                "broker.rack",
                                "brokerlab.",
                                "default.replication.",
                                "delete.topic.",
                                "group.",
                                "listeners",
                                "log.",
                                "max.",
                                "node.id",
                                "num.",
                                "offset",
                                "process.roles",
                                "share."};
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return key.starts_with(prefix); });
}

DescribedConfig describe_setting(const std::string& name, const std::string& value) {
  const ConfigLayer setting{name, value, ConfigSource::static_broker};
  if (is_public_setting(name))
    return described_config(setting, name == "node.id" ? ConfigType::int32 : ConfigType::string);
  DescribedConfig hidden = described_config(setting, ConfigType::unknown);
  hidden.is_sensitive = true;
  hidden.value.reset();
  return hidden;
}

std::vector<DescribedConfig> describe_broker(const Configs& configs, const Settings& settings, bool with_synonyms) {
  std::map<std::string, DescribedConfig> by_name;
  for (const auto& [name, value] : settings.all()) by_name[name] = describe_setting(name, value);
  for (const ConfigResource kind : {ConfigResource::topic, ConfigResource::group}) {
    for (const auto& [name, key] : configs.keys(kind)) {
      if (key.synonyms.empty()) continue;
      ConfigLayer config = configs.in_force(kind, {}, key);
      config.name = key.synonyms.front().name;
      by_name[config.name] = described_config(config, key.type);
    }
  }
  std::vector<DescribedConfig> described;
  for (auto& [name, config] : by_name) {
    if (with_synonyms) config.synonyms.push_back({name, config.value, config.config_source});
    described.emplace_back(std::move(config)).read_only = true;
  }
  return described;
}

Refusal check_describable(const Topics& topics, const Settings& settings, ConfigResource kind,
                          const std::string& name) {
  if (kind == ConfigResource::broker) {
    if (name.empty() || name == std::to_string(settings.node_id())) return {};
    return {protocol::ErrorCode::invalid_request, "this broker describes only itself"};
  }
  if (kind != ConfigResource::topic) return check_config_resource(kind, name);
  if (!is_legal_topic_name(name)) return illegal_topic_name(name);
  return topics.find(name) == nullptr ? unknown_topic_name(name) : Refusal{};
}

void keep_wished_keys(std::vector<DescribedConfig>& described, const ConfigsWish& wish) {
  if (!wish.configuration_keys || wish.configuration_keys->empty()) return;
  std::erase_if(described, [&](const DescribedConfig& config) {
    return std::ranges::count(*wish.configuration_keys, config.name) == 0;
  });
}

std::size_t bytes_of(const std::vector<DescribedConfig>& described) {
  std::size_t bytes = 0;
  for (const DescribedConfig& config : described) {
    bytes += (sizeof(config) + (config.value ? config.value->size() : 0)) * (1 + config.synonyms.size());
  }
  return bytes;
}

protocol::DescribeConfigsResponse describe_configs(Node& node, const protocol::DescribeConfigsRequest& request,
                                                   const RequestContext& /*context*/) {
  const Configs& configs = node.metadata.configs;
  protocol::DescribeConfigsResponse response;
  std::size_t bytes = 0;
  for (const ConfigsWish& wish : request.resources) {
    const auto kind = static_cast<ConfigResource>(wish.resource_type);
    Refusal refusal = check_describable(node.metadata.topics, node.settings, kind, wish.resource_name);
    if (bytes > max_described_config_bytes)
      refusal = {protocol::ErrorCode::policy_violation, "the reply is full; ask for fewer resources at once"};
    response.results.push_back({refusal.code, refusal.message, wish.resource_type, wish.resource_name});
    // A broker without a name stands for the defaults that were set while the cluster ran. There are none.
    if (refusal || wish.resource_name.empty()) continue;
    std::vector<DescribedConfig>& described = response.results.back().configs;
    described = kind == ConfigResource::broker
                    ? describe_broker(configs, node.settings, request.include_synonyms)
                    : describe_resource(configs, kind, wish.resource_name, request.include_synonyms);
    bytes += bytes_of(described);
    keep_wished_keys(described, wish);
  }
  return response;
}

}  // namespace

Api describe_configs_api() { return api_of<protocol::DescribeConfigsRequest, describe_configs>(); }

}  // namespace broker
