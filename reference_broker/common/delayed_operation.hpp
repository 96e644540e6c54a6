// How a request is parked, as in Kafka's purgatory. Nothing polls: whoever makes a change wakes those who watch it.
//
//   DelayedOperation delayed(scheduler, max_wait);
//   while (!is_enough() && !delayed.expired()) {
//     delayed.watch(replica.watchers);
//     co_await delayed;
//   }
#pragma once

#include <coroutine>

#include "reference_broker/common/scheduler.hpp"
#include "reference_broker/common/task.hpp"
#include "reference_broker/common/watchers.hpp"

namespace broker {

class DelayedOperation {
 public:
  // Without a `max_wait` it never expires.
  explicit DelayedOperation(Scheduler& scheduler, std::optional<Millis> max_wait = std::nullopt)
      : scheduler_(scheduler), max_wait_(max_wait), expired_(max_wait && *max_wait <= Millis{0}) {}
  DelayedOperation(const DelayedOperation&) = delete;
  DelayedOperation& operator=(const DelayedOperation&) = delete;

  bool expired() const { return expired_; }

  // Counts for the next co_await, which ends at the first change to any of these, or when the time is up.
  void watch(Watchers& watchers);  // stage: produce-acks

  struct Awaiter {
    DelayedOperation& delayed;
    bool await_ready() const { return delayed.expired_; }
    void await_suspend(std::coroutine_handle<> caller) const { delayed.park(caller); }
    void await_resume() const {}
  };
  Awaiter operator co_await() { return {*this}; }

 private:
  void park(std::coroutine_handle<> caller);
  void resume();

  Scheduler& scheduler_;
  std::optional<Millis> max_wait_;
  bool expired_;
  std::coroutine_handle<> parked_;
  Timer deadline_;

  // stage: produce-acks
  Watcher watcher_;
  Timer wake_up_;
};

Task<> sleep_for(Scheduler& scheduler, Millis time);

// Does the work again and again, until the task is dropped. An exception is logged, and the next turn still comes.
Task<> every(Scheduler& scheduler, Millis period, std::function<void()> work, std::optional<Millis> first_after = {});

}  // namespace broker
