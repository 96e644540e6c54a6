// Moves that seed and change what share groups depend on: their configs, and their topics.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk::share {

// Both groups start at the log's start, and no lock or member runs out during a walk.
void prepare_share_groups(Walk& walk);

// These two go into an opening, in this order.
void seed_group_configs(Walk& walk, Chooser& choose);
void seed_jobs(Walk& walk, Chooser& choose);

void alter_group_config(Walk& walk, Chooser& choose);

// Creates, grows, deletes or recreates some.
void change_topics(Walk& walk, Chooser& choose);

// Only up to where the groups have got, since the lessons do not say what becomes of unfinished records that are gone.
void move_log_start(Walk& walk, Chooser& choose);

}  // namespace tester::walk::share
