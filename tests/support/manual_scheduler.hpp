// A scheduler whose clock moves only when the test says so. Nothing that runs on it ever sleeps.
#pragma once

#include <map>

#include "reference_broker/common/scheduler.hpp"

namespace support {

// What the wall clock shows until it is first advanced. It lies in the past, so a real clock takes batches of this
// time.
constexpr protocol::Timestamp test_start_time = 1'700'000'000'000;

class ManualScheduler final : public broker::Scheduler {
 public:
  broker::Instant now() const override { return now_; }
  protocol::Timestamp wall_time() const override;
  broker::Timer at(broker::Instant when, Callback callback) override;
  broker::Timer soon(Callback callback) override;

  // Runs all that is due, and all that this makes due, without moving the clock.
  void run_ready();
  // Each timer on the way runs at its own time.
  void advance(broker::Millis time);
  // Moves the clock to the next timer, and runs it. False if there is none by `limit`.
  bool advance_to_next(broker::Instant limit);

 private:
  static constexpr broker::Instant start{std::chrono::hours{1}};

  broker::Instant now_ = start;
  std::multimap<broker::Instant, std::weak_ptr<Callback>> timers_;  // those of one time stay in their order
};

}  // namespace support
