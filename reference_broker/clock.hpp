// Time, as the broker's state machines are handed it. None of them reads a clock.
#pragma once

#include <chrono>

namespace broker {

using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Millis = std::chrono::milliseconds;

// Wall time, for what is stored or sent: milliseconds since 1970.
std::int64_t wall_clock_ms();

}  // namespace broker
