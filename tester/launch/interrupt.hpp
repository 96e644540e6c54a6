// Ctrl-C becomes an exception, so that destructors stop the broker and remove what was made for it.
#pragma once

#include <chrono>

namespace tester {

// Not a std::exception: nothing but main is to catch it.
struct Interrupted {
  int signal;
};

// From now on SIGINT, SIGTERM and SIGHUP are only noted. Whoever waits must call one of the two below.
void note_interrupts();

void throw_if_interrupted();

// The event loop runs meanwhile.
void interruptible_sleep(std::chrono::milliseconds duration);

// While one lives nothing is interrupted, so that cleaning up after Ctrl-C can itself wait for replies.
class InterruptsDeferred {
 public:
  InterruptsDeferred();
  ~InterruptsDeferred();
  InterruptsDeferred(const InterruptsDeferred&) = delete;
  InterruptsDeferred& operator=(const InterruptsDeferred&) = delete;
};

}  // namespace tester
