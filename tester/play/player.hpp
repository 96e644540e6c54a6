// Plays a case's steps in a world, and writes down what happens.
#pragma once

#include <functional>

#include "tester/identity/symbols.hpp"
#include "tester/play/world.hpp"

namespace tester {

// Called after each judged step, whose event is then the transcript's last. Returning false ends the case.
using OnOutcome = std::function<bool(const Step&)>;

// The case is `symbols.owner()`. Connections that it leaves open are the caller's to close. Throws BrokerFault, and
// then the transcript holds the steps so far.
void play_case(World& world, Symbols& symbols, Transcript& transcript, const OnOutcome& on_outcome);

}  // namespace tester
