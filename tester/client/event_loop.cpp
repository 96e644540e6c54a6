#include "tester/client/event_loop.hpp"

#include <boost/asio/executor_work_guard.hpp>

#include "tester/client/io_context.hpp"

namespace tester {

boost::asio::io_context& event_loop() {
  thread_local boost::asio::io_context loop{1};
  thread_local const auto waits_even_if_idle = boost::asio::make_work_guard(loop);
  return loop;
}

void run_event_loop_until(Deadline deadline) { event_loop().run_until(deadline); }

bool run_event_loop_until(const std::function<bool()>& condition, Deadline deadline) {
  while (!condition() && event_loop().run_one_until(deadline) > 0) continue;
  // What is ready by now still counts: if we were not scheduled for a while, that is not the peer's fault.
  // A busy socket may never run out of ready events, so only so many are taken.
  constexpr int most_late_events = 256;
  for (int taken = 0; taken < most_late_events && !condition() && event_loop().poll_one() > 0; ++taken) continue;
  return condition();
}

void renew_event_loop_after_fork() { event_loop().notify_fork(boost::asio::io_context::fork_child); }

}  // namespace tester
