// The one event loop that serves all the tester's sockets. It runs whenever the tester waits, for a socket or for time
// to pass, so whatever was started on any socket goes on meanwhile.
#pragma once

#include <chrono>
#include <functional>

namespace tester {

using Deadline = std::chrono::steady_clock::time_point;

// Neither may be called from a handler that the loop is running.
void run_event_loop_until(Deadline deadline);

// The same, but it returns as soon as the condition holds. False if the deadline came first.
bool run_event_loop_until(const std::function<bool()>& condition, Deadline deadline);

// For the child of a fork that goes on without an exec. It would otherwise be given its parent's events.
void renew_event_loop_after_fork();

}  // namespace tester
