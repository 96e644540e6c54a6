// From a topic's configs, which are text, to the settings that its logs act on.
#pragma once

#include "reference_broker/log/log_config.hpp"
#include "reference_broker/metadata/config/configs.hpp"

namespace broker {

// Throws std::runtime_error if a number is not one. A request's values are checked before they are stored, so only a
// metadata log that something else wrote can hold that.
LogConfig log_config_of(const Configs& configs, std::string_view topic);

}  // namespace broker
