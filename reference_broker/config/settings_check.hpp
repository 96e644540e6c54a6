// Refuses the settings that ask for what this broker does not do, since to ignore one would store, serve or allow
// something other than was asked. The parts check the settings that they read. All others only tune Kafka.
#pragma once

#include "reference_broker/config/settings.hpp"

namespace broker {

// Throws an error that names the key, the value and the cause. It touches nothing.
void check_settings(const Settings& settings);

}  // namespace broker
