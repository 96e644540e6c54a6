// Moves with JoinGroup. One that has to wait does so on a connection of its own, while the walk goes on.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// As a newcomer, or as the new process of a static member.
void join_classic_group(Walk& walk, Chooser& choose);

// As a member, with or without anything new to say.
void rejoin_classic_group(Walk& walk, Chooser& choose);

// Every member joins that the round waits for.
void gather_members(Walk& walk, Chooser& choose);

// The last member that a round waits for joins with a short session, and falls silent.
void let_member_expire(Walk& walk, Chooser& choose);

// It has one fault, and must change nothing.
void join_in_vain(Walk& walk, Chooser& choose);

}  // namespace tester::walk
