// Remembers how many of each stage's hints a learner has asked for.
#pragma once

#include "tester/files.hpp"

namespace tester {

// The nearest directory at or above `start` that has a your_program.sh or a .brokerlab; or else `start` itself.
fs::path workspace_around(const fs::path& start);

// Counts one more hint, up to `available`, in the workspace's .brokerlab/hints/. Gives how many to show.
std::size_t take_hint(const fs::path& workspace, const std::string& slug, std::size_t available);

}  // namespace tester
