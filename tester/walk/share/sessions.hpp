// Moves that fetch and acknowledge in share sessions.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk::share {

// It may open the session, add and forget partitions, and carry acknowledgements.
void fetch_records(Walk& walk, Chooser& choose);

// Each group fetches from all of its partitions.
void fetch_what_is_left(Walk& walk, Chooser& choose);

// By ShareAcknowledge, or by a ShareFetch that only renews.
void acknowledge_records(Walk& walk, Chooser& choose);

// One that is refused as a whole, with acknowledgements and partitions that must not be taken.
void send_bad_request(Walk& walk, Chooser& choose);

// Opens it again on another connection, and closes the old one.
void move_session(Walk& walk, Chooser& choose);

}  // namespace tester::walk::share
