// Moves that list, describe and delete groups.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void list_groups(Walk& walk, Chooser& choose);
void describe_classic_groups(Walk& walk, Chooser& choose);
void describe_consumer_groups(Walk& walk, Chooser& choose);

// Each in the way that fits its type.
void describe_all_groups(Walk& walk, Chooser& choose);

void delete_consuming_groups(Walk& walk, Chooser& choose);

}  // namespace tester::walk
