// The configs that a consumer group or a share group has in Kafka. They are kept by name, so they may be set before
// the group exists, and before the broker knows what a group is.
#pragma once

#include "reference_broker/metadata/config/configs.hpp"

namespace broker {

std::vector<ConfigKey> group_config_keys(const Settings& settings);

// The rules that span several keys, for values that each will do alone.
std::optional<std::string> validate_group_configs(const Configs& configs, const ConfigValues& own);

}  // namespace broker
