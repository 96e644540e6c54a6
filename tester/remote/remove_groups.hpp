// Deletes groups that a case has left, members and all.
#pragma once

#include "tester/run/world.hpp"

namespace tester {

// Throws BrokerFault if one of them is still there afterwards.
void remove_groups(World& world, const Json& groups);

}  // namespace tester
