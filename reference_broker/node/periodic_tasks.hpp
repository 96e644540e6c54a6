// What a node does from time to time, with no request to ask for it.
#pragma once

#include <vector>

#include "reference_broker/common/task.hpp"

namespace broker {

struct Node;

// None has its first turn before the scheduler runs. Throws std::runtime_error for a bad setting.
std::vector<Task<>> start_periodic_tasks(Node& node);

}  // namespace broker
