#include "tester/launch/interrupt.hpp"

#include <atomic>
#include <csignal>

#include "tester/client/event_loop.hpp"

namespace tester {
namespace {

std::atomic<int> noted_signal{0};
std::atomic<int> deferrals{0};

}  // namespace

void note_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const auto before = std::signal(signal, [](int number) { noted_signal = number; });
    if (signal == SIGHUP && before == SIG_IGN) std::signal(signal, SIG_IGN);  // under nohup
  }
}

void throw_if_interrupted() {
  if (noted_signal != 0 && deferrals == 0) throw Interrupted{noted_signal};
}

void interruptible_sleep(std::chrono::milliseconds duration) {
  constexpr std::chrono::milliseconds slice{20};
  const auto end = std::chrono::steady_clock::now() + duration;
  for (auto now = end - duration; now < end; now = std::chrono::steady_clock::now()) {
    throw_if_interrupted();
    run_event_loop_until(std::min(end, now + slice));
  }
}

InterruptsDeferred::InterruptsDeferred() { ++deferrals; }
InterruptsDeferred::~InterruptsDeferred() { --deferrals; }

}  // namespace tester
