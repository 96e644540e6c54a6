// What must hold whatever clients send and whatever the disk does. A broker that finds otherwise has a bug, and
// could only do harm to its logs by going on. So the check is in every build, and ends the process.
#pragma once

#include <cstdio>

namespace broker {

inline void invariant(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "brokerlab-broker: a bug has broken this invariant: %s\n", promise);
  std::abort();
}

}  // namespace broker
