// As the event loop does, it logs an exception from a callback and goes on.
#include "tests/support/manual_scheduler.hpp"

#include <spdlog/spdlog.h>

namespace support {

protocol::Timestamp ManualScheduler::wall_time() const {
  return test_start_time + std::chrono::duration_cast<broker::Millis>(now_ - start).count();
}

broker::Timer ManualScheduler::at(broker::Instant when, Callback callback) {
  auto timer = std::make_shared<Callback>(std::move(callback));
  timers_.emplace(std::max(when, now_), timer);
  return timer;
}

broker::Timer ManualScheduler::soon(Callback callback) { return at(now_, std::move(callback)); }

void ManualScheduler::run_ready() { advance(broker::Millis{0}); }

void ManualScheduler::advance(broker::Millis time) {
  const broker::Instant end = now_ + time;
  while (advance_to_next(end)) continue;
  now_ = end;
}

bool ManualScheduler::advance_to_next(broker::Instant limit) {
  if (timers_.empty() || timers_.begin()->first > limit) return false;
  const auto next = timers_.extract(timers_.begin());
  now_ = next.key();
  try {
    if (const std::shared_ptr<Callback> callback = next.mapped().lock()) (*callback)();
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
  }
  return true;
}

}  // namespace support
