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

// Bounds a loop that asks until the broker has caught up. It ends only after many tries and a whole reply timeout, so
// a slow broker gets as many tries as a quick one.
class Patience {
 public:
  explicit Patience(Storm& storm) : storm_(storm), began_(storm.now()) {}

  bool has_run_out() { return tries_ > least_tries && storm_.now() - began_ > storm_.history().reply_timeout; }

  // To be awaited between two tries.
  Scheduler::Until pause() { return storm_.sleep(++tries_ < hasty_tries ? Millis(0) : Millis(10)); }

 private:
  static constexpr int hasty_tries = 10;
  static constexpr int least_tries = 50;

  Storm& storm_;
  Micros began_;
  int tries_ = 0;
};

}  // namespace tester::storms
