// Runs work later, on the node's one thread. Callbacks run one at a time, so no state needs a lock; in return, none of
// them may block. The broker's scheduler is net/event_loop.hpp, and a test's may have a clock that it sets itself.
#pragma once

#include <functional>
#include <memory>

#include "reference_broker/common/clock.hpp"

namespace broker {

// The work is cancelled when this is dropped or assigned to, which its own callback may do.
using Timer = std::shared_ptr<void>;

class Scheduler : public Clock {
 public:
  using Callback = std::function<void()>;

  [[nodiscard]] virtual Timer at(Instant when, Callback callback) = 0;
  // In a later turn of the loop, and in the order of these calls.
  [[nodiscard]] virtual Timer soon(Callback callback) = 0;
};

}  // namespace broker
