// Every config that a topic has in Kafka. Tools list them all, so all are kept, even those that one node has no use
// for; docs/apis.md says which take effect.
#pragma once

#include "reference_broker/metadata/config/configs.hpp"

namespace broker {

std::vector<ConfigKey> topic_config_keys();

// The rules that span several keys, for values that each will do alone.
std::optional<std::string> validate_topic_configs(const Configs& configs, const ConfigValues& own);

}  // namespace broker
