// Moves that ask for an offset: by a time, by a landmark, or by a leader epoch.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void list_offsets(Walk& walk, Chooser& choose);

// The start, the end and the greatest timestamp of every partition.
void list_all_offsets(Walk& walk, Chooser& choose);

void ask_where_epochs_end(Walk& walk, Chooser& choose);

}  // namespace tester::walk
