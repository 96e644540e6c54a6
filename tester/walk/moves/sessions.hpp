// Moves that open, use and misuse fetch sessions.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// This may replace a session that is open.
void open_session(Walk& walk, Chooser& choose);

void fetch_in_session(Walk& walk, Chooser& choose);
void wait_in_session(Walk& walk, Chooser& choose);

// With a wrong epoch, the wrong kind of topic, or the id of a session that is gone. None of it may change a session.
void misuse_session(Walk& walk, Chooser& choose);

void close_session(Walk& walk, Chooser& choose);

}  // namespace tester::walk
