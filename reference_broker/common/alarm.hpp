// A timer for the earliest of many deadlines. Deadlines mostly move later or go away, so the timer is left alone
// then: it rings early, its owner finds nothing due, and sets it again.
#pragma once

#include <optional>

#include "reference_broker/common/scheduler.hpp"

namespace broker {

class Alarm {
 public:
  Alarm() = default;
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;

  template <class Callback>
  void ring_by(Scheduler& scheduler, Instant deadline, Callback callback) {
    if (set_for_ && *set_for_ <= deadline) return;
    set_for_ = deadline;
    timer_ = scheduler.at(deadline, [this, callback] {
      set_for_.reset();
      callback();
    });
  }

 private:
  std::optional<Instant> set_for_;
  Timer timer_;
};

}  // namespace broker
