// Moves that decide what the broker starts with.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Sometimes gives the topics names that differ little, as "log" and "log-1" do. It goes before the seeding.
void name_topics_alike(Walk& walk, Chooser& choose);

void seed_topic(Walk& walk, Chooser& choose);

// Settings that show through where a topic has none of its own.
void set_defaults(Walk& walk, Chooser& choose);

}  // namespace tester::walk
