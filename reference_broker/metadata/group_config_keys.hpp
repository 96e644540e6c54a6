// The configs that a consumer group or a share group has in Kafka. They are kept by name, so they may be set before
// the group exists, and before the broker knows what a group is.
#pragma once

#include "reference_broker/metadata/configs.hpp"

namespace broker {

void declare_group_configs(Configs& configs, const Settings& settings);

}  // namespace broker
