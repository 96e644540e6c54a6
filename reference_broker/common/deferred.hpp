// An answer that some later request, or a timer, will give.
#pragma once

#include "reference_broker/common/delayed_operation.hpp"

namespace broker {

template <class Value>
class Deferred {
 public:
  // Gives the answer. It may be kept, and called although nobody waits any longer.
  std::function<void(const Value&)> completion() const {
    return [state = state_](const Value& value) {
      state->value = value;
      state->watchers.notify();
    };
  }

  Task<Value> get(Scheduler& scheduler) const {
    DelayedOperation delayed(scheduler);
    while (!state_->value) {
      delayed.watch(state_->watchers);
      co_await delayed;
    }
    co_return std::move(*state_->value);
  }

 private:
  struct State {
    std::optional<Value> value;
    Watchers watchers;
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace broker
