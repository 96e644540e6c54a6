// What makes a case depend on time. It is read from the requests and settings, so no case has to declare it.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

// Something that a delay could outlast: a short timeout that the broker keeps, or a wait of the tester's in which the
// broker is meant to act.
struct Timer {
  std::string name;  // "a record lock"
  Millis length{};
  std::size_t first = 0;  // the event that starts it
  std::size_t last = 0;   // the last event that it bears on

  // It runs out between these moments, since a broker starts it at some point between request and reply.
  // Both are zero for a wait of the tester's.
  Millis earliest_end{}, latest_end{};

  bool is_the_brokers() const { return latest_end > Millis(0); }
};

std::vector<Timer> find_timers(const StageCases& stage, const Case& played, const Transcript& transcript);

// Whether a broker may rightly hold its reply back.
bool can_wait(const Request& request);

// The shortest of each kind, by name, before the case is played. These may be of any length, as a breakpoint may.
std::map<std::string, Millis> time_limits(const StageCases& stage, const Case& each);

// Zero if the request has no such field.
Millis millis_in(const Request& request, const char* field);

}  // namespace tester
