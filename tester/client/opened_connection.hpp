// Tells one of the tester's connections from all others in a capture.
#pragma once

#include <chrono>

#include "tester/client/endpoint.hpp"

namespace tester {

// The port alone does not: once it is free, the system gives it to other connections, such as Kafka's to itself.
struct OpenedConnection {
  Port port = 0;
  std::chrono::system_clock::time_point open_at;  // any moment at which it was open, by the clock that stamps packets
};

}  // namespace tester
