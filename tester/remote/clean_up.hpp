// Leaves a running broker as a case found it.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/play/world.hpp"

namespace tester {

// Removes the case's own groups, with their members and configs, and its own topics. Throws BrokerFault.
void clean_up_case(World& world, const Symbols& symbols);

}  // namespace tester
