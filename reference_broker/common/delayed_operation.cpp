// Sets a parked coroutine's timer, and resumes it.
#include "reference_broker/common/delayed_operation.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace broker {

// stage: produce-acks
// The wake-up waits for its own turn of the loop, since whoever causes it is in the middle of another request.
void DelayedOperation::watch(Watchers& watchers) {
  if (!watcher_) {
    watcher_ = std::make_shared<const std::function<void()>>([this] {
      watcher_.reset();
      wake_up_ = scheduler_.soon([this] { resume(); });
    });
  }
  watchers.add(watcher_);
}

void DelayedOperation::park(std::coroutine_handle<> caller) {
  parked_ = caller;
  if (deadline_ || !max_wait_) return;
  deadline_ = scheduler_.at(scheduler_.now() + *max_wait_, [this] {
    expired_ = true;
    resume();
  });
}

void DelayedOperation::resume() {
  watcher_.reset();  // stage: produce-acks
  wake_up_.reset();  // stage: produce-acks
  if (parked_) std::exchange(parked_, nullptr).resume();
}

Task<> sleep_for(Scheduler& scheduler, Millis time) {
  DelayedOperation delayed(scheduler, time);
  co_await delayed;
}

Task<> every(Scheduler& scheduler, Millis period, std::function<void()> work, std::optional<Millis> first_after) {
  for (Millis pause = first_after.value_or(period);; pause = period) {
    co_await sleep_for(scheduler, std::max(pause, Millis{1}));
    try {
      work();
    } catch (const std::exception& error) {
      spdlog::error("{}", error.what());
    }
  }
}

}  // namespace broker
