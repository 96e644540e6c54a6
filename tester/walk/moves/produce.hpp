// Moves that append.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void produce(Walk& walk, Chooser& choose);

// With Acks 0, which has no reply, and closes the connection if a partition fails.
void produce_unacknowledged(Walk& walk, Chooser& choose);

// Compares a partition's log files.
void read_disk(Walk& walk, Chooser& choose);

}  // namespace tester::walk
