// Notices when the tester itself does not run: it was stopped, the machine was frozen, or a laptop slept.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tester/course/step.hpp"

namespace tester {

// A shorter delay is an ordinary one on a busy machine, and is not counted.
constexpr Millis least_delay{100};

// For how long in all the tester has not run. It grows only while an AbsenceWatch lives.
Millis time_absent();

// A thread that looks at the clocks all the time. There is one at most, and none when a Worker is forked.
class AbsenceWatch {
 public:
  AbsenceWatch();
  ~AbsenceWatch();
  AbsenceWatch(const AbsenceWatch&) = delete;
  AbsenceWatch& operator=(const AbsenceWatch&) = delete;

 private:
  std::condition_variable ended_;
  std::thread thread_;
};

}  // namespace tester
