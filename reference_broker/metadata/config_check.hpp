// Kafka may have stored configs that this broker would refuse from a client or in server.properties.
#pragma once

#include "reference_broker/metadata/configs.hpp"

namespace broker {

// Throws std::runtime_error, naming the first that it cannot honour. It touches nothing.
void check_stored_configs(const Configs& configs, const Settings& settings);

}  // namespace broker
