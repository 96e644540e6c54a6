// Turns what Kafka did at a step into its entry in a fixture. Identities become symbols, arrays whose order is free
// are sorted and values that vary become `$any`, so the entry is the same after every recording.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

// Values that Kafka chose are added to `symbols`, so call this for a case's events in order.
Json describe_event(const StageCases& stage, const Step& step, const Event& event, Symbols& symbols);

// How a fixture spells an outcome, and the time that it took.
std::string_view name_of(Outcome outcome);
std::string timing_of(const Step& step, const Event& event);

}  // namespace tester
