// Plays the storm that ends a case. The player has only noted that step, since no recording holds a storm.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/play/socket_world.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// Does nothing unless the transcript's last event is a storm. Fails the result if a promise is broken. Throws
// BrokerFault if the broker does not accept a connection, stop or start.
void play_storm(SocketWorld& world, Symbols& symbols, CaseResult& result);

}  // namespace tester
