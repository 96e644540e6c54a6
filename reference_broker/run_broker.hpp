// The broker's life, from its settings to its stop.
#pragma once

#include "reference_broker/command_line.hpp"

namespace broker {

// Returns after SIGTERM or SIGINT. Throws std::runtime_error if the broker cannot start or go on.
void run_broker(const CommandLine& line);

}  // namespace broker
