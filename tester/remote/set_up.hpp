// Gives a running broker, through its own APIs, what a launched one finds in its log directory.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/play/world.hpp"

namespace tester {

// Throws RigError if the broker has a topic or a group with one of the case's names.
void require_free_names(World& world, const Symbols& symbols);

// Creates the case's topics, records and group configs, and binds the topics' ids. Throws BrokerFault.
void set_up_case(World& world, Symbols& symbols);

}  // namespace tester
