// Moves of a consumer group's members that the group accepts.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Gives one group a heartbeat interval of its own, and has the intervals compared.
void prepare_for_consumers(Walk& walk);

// As a newcomer, or in the place of a static member that has stepped out.
void join_consumer_group(Walk& walk, Chooser& choose);

// It may let go of what it is revoking, or repeat what it has said before, or act as if a reply were lost.
void send_consumer_heartbeat(Walk& walk, Chooser& choose);

void change_subscription(Walk& walk, Chooser& choose);
void change_regex(Walk& walk, Chooser& choose);
void change_assignor(Walk& walk, Chooser& choose);

// For good, or for a restart.
void leave_consumer_group(Walk& walk, Chooser& choose);

}  // namespace tester::walk
