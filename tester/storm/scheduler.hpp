// Runs a storm's coroutines, one at a time and never from within a handler of the event loop. So they share state
// without locks, and may call what waits on that loop, such as a restart.
#pragma once

#include <functional>
#include <list>
#include <vector>

#include "tester/storm/task.hpp"

namespace tester::storms {

class Scheduler {
 public:
  // To be awaited. The condition is looked at whenever anything has happened.
  struct [[nodiscard]] Until {
    Scheduler* scheduler;
    std::function<bool()> condition;

    Until(Scheduler& owner, std::function<bool()> wanted) : scheduler(&owner), condition(std::move(wanted)) {}
    bool await_ready() const { return condition(); }
    void await_suspend(std::coroutine_handle<> waiter) { scheduler->waiting_.push_back({waiter, condition}); }
    void await_resume() const {}
  };

  void spawn(Task<> task);

  // Until every coroutine waits or has ended. Throws what one of them threw.
  void run_ready();

  bool has_ready() const;
  bool is_done() const { return spawned_.empty(); }

 private:
  struct Waiter {
    std::coroutine_handle<> coroutine;
    std::function<bool()> condition;
  };

  void collect_ended();

  std::list<Task<>> spawned_;
  std::list<Waiter> waiting_;
};

}  // namespace tester::storms
