// A first draft of a server. It takes one client at a time, and each call waits until it is done.
#pragma once

#include "reference_broker/config/settings.hpp"

namespace broker {

[[noreturn]] void serve_in_turn(const Settings& settings);

}  // namespace broker
