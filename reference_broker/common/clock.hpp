// Time is handed in. No part of a node reads a clock of its own, so a test can run one without ever sleeping.
#pragma once

#include "protocol/types.hpp"

namespace broker {

using Instant = std::chrono::steady_clock::time_point;
using Millis = std::chrono::milliseconds;

// stage: concurrent-clients
class Clock {
 public:
  virtual ~Clock() = default;

  // For deadlines. It never goes back, and means nothing to another process.
  virtual Instant now() const = 0;
  // For what is stored or sent: milliseconds since 1970.
  virtual protocol::Timestamp wall_time() const = 0;
};

}  // namespace broker
