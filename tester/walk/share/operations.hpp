// Moves in which an operator reads and moves a share group's offsets, or deletes the group.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk::share {

void describe_offsets(Walk& walk, Chooser& choose);

// Each mostly empties the group first, since it is refused otherwise.
void alter_offsets(Walk& walk, Chooser& choose);
void delete_offsets(Walk& walk, Chooser& choose);
void delete_groups(Walk& walk, Chooser& choose);

// Lists the groups, or tries to use a share group's id for another type.
void use_other_group_apis(Walk& walk, Chooser& choose);

}  // namespace tester::walk::share
