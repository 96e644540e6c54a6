// Finds out whether a port is listened on, without touching it. A connection would use up an early solution's one
// accept, and a trial bind could take the port just as the broker wants it.
#pragma once

#include "tester/launch/ports.hpp"

namespace tester {

bool is_listened_on(Port port);

}  // namespace tester
