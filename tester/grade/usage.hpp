// What a process and all its descendants use. Linux only: elsewhere it is all zeros, and no limit is reached.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace tester {

struct Usage {
  std::int64_t memory_mb = 0;  // resident, leaving out the files that are mapped
  std::int64_t threads = 0;
};

Usage usage_of_tree(pid_t root);

}  // namespace tester
