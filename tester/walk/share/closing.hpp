// Moves that end share sessions.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk::share {

// By either API or with its connection. Another fetch then takes what that has released.
void close_session(Walk& walk, Chooser& choose);

// Sometimes twice in a row, since a start may lose what it has read, and only the next start shows that.
void restart_with_share_groups(Walk& walk, Chooser& choose);

// Kafka goes on serving the state that it has loaded until a group's last session loses its connection. So this comes
// before an operator replaces that state. No fetch of the group may be waiting.
void end_all_sessions(Walk& walk, Chooser& choose, Group& group);

}  // namespace tester::walk::share
