// The moves of administration.hpp, for a walk with groups. Each also waits until the coordinator knows of its change.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void create_topics_of_groups(Walk& walk, Chooser& choose);
void grow_topics_of_groups(Walk& walk, Chooser& choose);
void delete_topics_of_groups(Walk& walk, Chooser& choose);
void recreate_topic_of_groups(Walk& walk, Chooser& choose);

// Only while a regex would match a topic that does not exist, which chance alone would seldom make use of.
void create_topics_under_regex(Walk& walk, Chooser& choose);

}  // namespace tester::walk
