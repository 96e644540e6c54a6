// Moves that commit offsets, read them back and delete them.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// As a member where the group has members, and mostly without joining where it has none.
void commit_offsets(Walk& walk, Chooser& choose);

void fetch_offsets(Walk& walk, Chooser& choose);
void fetch_all_offsets(Walk& walk, Chooser& choose);
void delete_committed_offsets(Walk& walk, Chooser& choose);

}  // namespace tester::walk
