// The move with a ConsumerGroupHeartbeat that is refused.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// It brings news, such as another subscription, of which the group must keep nothing.
void heartbeat_in_vain(Walk& walk, Chooser& choose);

}  // namespace tester::walk
