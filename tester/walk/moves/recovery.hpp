// What a restart does to the logs, and the move that damages them in between.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Kafka saves a log's start once a minute and at a clean stop. So after a kill a walk moves the start again, and it may
// not kill if a topic's policy has come to forbid that.
bool may_kill(Walk& walk);

// Call it after each start.
void reopen_logs(Walk& walk, bool was_killed);

// Kills the broker, tears or corrupts the ends of some logs or removes their indexes, and starts it again.
void crash_and_damage(Walk& walk, Chooser& choose);

}  // namespace tester::walk
