// Moves with fetches that wait while the walk goes on, each on a connection of its own.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Longer than any walk, so that only an append can end the wait.
constexpr int endless_wait_ms = 300'000;

constexpr int time_to_stay_silent_ms = 10;

// The step that expects a waiting request to be silent still, and the one that expects its reply now.
void expect_silence(Walk& walk, const std::string& label);
Json& expect_reply(Walk& walk, const std::string& label);

void leave_fetch_waiting(Walk& walk, Chooser& choose);
void listen_to_waiting_fetch(Walk& walk, Chooser& choose);
void abandon_waiting_fetch(Walk& walk, Chooser& choose);

// Beside those that go on waiting.
void let_fetch_time_out(Walk& walk, Chooser& choose);

// A fetch may wake between two appends of one request, or after both. So a request appends to at most one partition of
// each waiting fetch.
bool would_wake_twice(const Walk& walk, const std::vector<Partition>& appended, const Partition& next);

// Call the first for each batch of a request, and the second after its step.
void note_appended(Walk& walk, const Partition& partition, std::int32_t bytes);
void await_woken_fetches(Walk& walk);

// Before a change for which the lessons do not say what becomes of a fetch that waits on the topic.
void abandon_fetches_of(Walk& walk, const Topic& topic);

}  // namespace tester::walk
