// Hands each topic's configs to its partitions' logs.
#pragma once

#include "reference_broker/log/log_config.hpp"
#include "reference_broker/metadata/configs.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

LogConfig log_config_of(const Configs& configs, std::string_view topic);

// From now on, a change of a topic's configs reaches its open logs.
void keep_logs_configured(const Topics& topics, Configs& configs);

}  // namespace broker
