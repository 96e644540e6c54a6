#include "tester/storm/scheduler.hpp"

#include <algorithm>

namespace tester::storms {

void Scheduler::spawn(Task<> task) {
  waiting_.push_back({task.handle(), [] { return true; }});
  spawned_.push_back(std::move(task));
}

void Scheduler::run_ready() {
  for (bool has_resumed = true; std::exchange(has_resumed, false);) {
    for (auto waiter = waiting_.begin(); waiter != waiting_.end();) {
      if (!waiter->condition()) {
        ++waiter;
        continue;
      }
      const std::coroutine_handle<> coroutine = waiter->coroutine;
      waiter = waiting_.erase(waiter);
      coroutine.resume();
      has_resumed = true;
    }
    collect_ended();
  }
}

bool Scheduler::has_ready() const {
  return std::ranges::any_of(waiting_, [](const Waiter& waiter) { return waiter.condition(); });
}

void Scheduler::collect_ended() {
  for (Task<>& task : spawned_) {
    if (task.handle().done()) task.await_resume();
  }
  spawned_.remove_if([](const Task<>& task) { return task.handle().done(); });
}

}  // namespace tester::storms
