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
void interruptible_sleep(std::chrono::milliseconds duration);

}  // namespace tester
