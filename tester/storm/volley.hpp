// Requests that are to collide, and patience with what they leave behind.
#pragma once

#include "tester/storm/storm.hpp"

namespace tester::storms {

class Volley {
 public:
  explicit Volley(Storm& storm) : storm_(storm) {}

  void add(std::function<void()> send) { sends_.push_back(std::move(send)); }

  // In any order. Most volleys are a burst. The others are spread over a millisecond or two, since some gaps between
  // a check and its act open only once the first request has got some way.
  Task<> fire();

 private:
  Storm& storm_;
  std::vector<std::function<void()>> sends_;
};

// Of requests that the broker may hold, one is now due. Those that it goes on holding get their time back.
Task<> await_any(Storm& storm, std::vector<Call> calls);

// Bounds a loop that asks until the broker has caught up. It ends only after many tries and so many reply timeouts,
// so a slow broker gets as many tries as a quick one.
class Patience {
 public:
  explicit Patience(Storm& storm, int timeouts = 1)
      : storm_(storm), ends_(storm.now() + timeouts * storm.history().reply_timeout) {}

  bool has_run_out() { return tries_ > least_tries && storm_.now() > ends_; }

  // To be awaited between two tries. The pauses grow, so that a broker that never gets there leaves a short history.
  Scheduler::Until pause() { return storm_.sleep(Millis(++tries_ < hasty_tries ? 0 : tries_)); }

 private:
  static constexpr int hasty_tries = 10;
  static constexpr int least_tries = 50;

  Storm& storm_;
  Micros ends_;
  int tries_ = 0;
};

}  // namespace tester::storms
