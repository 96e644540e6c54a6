// The move that stops or kills the broker, and starts it again.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Sometimes twice in a row, since a start may lose what it has read, and only the next start shows that.
void restart_broker(Walk& walk, Chooser& choose);

// For an opening. The walk then deletes no topic after which Kafka could not be restarted.
void keep_restarts_possible(Walk& walk, Chooser& choose);

// Call it after the step that starts the broker.
void note_restarted(Walk& walk, bool was_killed);

}  // namespace tester::walk
