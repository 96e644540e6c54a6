// A request of the rig's own, which no fixture judges: to see that a broker is ready, or to seed it.
#pragma once

#include "tester/play/world.hpp"

namespace tester {

// Sends it on a connection of its own, again and again until the conditions hold, and gives the reply's body.
// Throws BrokerFault.
Json ask(World& world, std::string_view api, protocol::Version version, Json body, Json until = Json::object());

}  // namespace tester
