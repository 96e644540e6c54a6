// An invariant judges what a broker is free to choose. judge/invariants/<name>.cpp defines
//
//     Violation <name>(const Transcript& transcript, const Symbols& symbols);
//
// in namespace tester::invariants, and the build finds it. It is called after each reply that its rule applies to,
// which is then the transcript's last event and has passed the comparison with Kafka's. `symbols.owner()` is the case.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

// What the broker did wrong, in words; empty if nothing.
using Violation = std::optional<std::string>;

// Throws RigError for a name that no invariant has.
Violation check_invariant(const std::string& name, const Transcript& transcript, const Symbols& symbols);

}  // namespace tester
