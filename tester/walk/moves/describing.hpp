// Moves that ask which topics and partitions there are.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void describe_topics(Walk& walk, Chooser& choose);
void ask_for_metadata(Walk& walk, Chooser& choose);

}  // namespace tester::walk
