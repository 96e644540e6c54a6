#include "tester/play/absence.hpp"

namespace tester {
namespace {

constexpr Millis time_between_looks{20};

// The steady clock stands still while a laptop sleeps, and a broker may go by either.
struct Clocks {
  std::chrono::steady_clock::time_point steady = std::chrono::steady_clock::now();
  std::chrono::system_clock::time_point wall = std::chrono::system_clock::now();
};

std::mutex absence_mutex;
std::optional<Clocks> last_look;  // empty while nobody watches
Millis absence{};

void look_at_clocks() {
  if (!last_look) return;
  const Clocks now;
  const Millis gap = std::max(std::chrono::duration_cast<Millis>(now.steady - last_look->steady),
                              std::chrono::duration_cast<Millis>(now.wall - last_look->wall));
  if (gap >= least_delay) absence += gap;
  last_look = now;
}

}  // namespace

// It looks for itself, since after a stop the caller may well wake before the watch does.
Millis time_absent() {
  const std::scoped_lock lock(absence_mutex);
  look_at_clocks();
  return absence;
}

AbsenceWatch::AbsenceWatch() {
  const std::scoped_lock starting(absence_mutex);
  last_look = Clocks();
  thread_ = std::thread([this] {
    std::unique_lock lock(absence_mutex);
    while (!ended_.wait_for(lock, time_between_looks, [] { return !last_look; })) look_at_clocks();
  });
}

AbsenceWatch::~AbsenceWatch() {
  {
    const std::scoped_lock lock(absence_mutex);
    last_look.reset();
  }
  ended_.notify_one();
  thread_.join();
}

}  // namespace tester
