// Moves of a classic group's members between their joins.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// A follower's waits for the leader's, on a connection of its own.
void sync_classic_group(Walk& walk, Chooser& choose);

// The leader syncs, in each group that waits for that.
void hand_out_assignments(Walk& walk, Chooser& choose);

void send_classic_heartbeat(Walk& walk, Chooser& choose);
void leave_classic_group(Walk& walk, Chooser& choose);

// A member joins a group that has none, and leaves again, which makes it a classic group.
void visit_as_classic_member(Walk& walk, Chooser& choose);

}  // namespace tester::walk
