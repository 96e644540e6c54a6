// Moves that create, grow and delete topics.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void create_topics(Walk& walk, Chooser& choose);
void create_topic_on_demand(Walk& walk, Chooser& choose);
void add_partitions(Walk& walk, Chooser& choose);
void delete_topics(Walk& walk, Chooser& choose);

// Whatever still points to the old topic is stale after this.
void recreate_topic(Walk& walk, Chooser& choose);

// Its two halves, which always succeed.
void delete_topic(Walk& walk, Topic& topic);
void create_topic(Walk& walk, Chooser& choose, Topic& topic);

}  // namespace tester::walk
