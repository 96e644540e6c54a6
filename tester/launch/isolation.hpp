// Gives this process a network and a log directory of its own, so that it needs no turn. Linux only.
#pragma once

#include "tester/files.hpp"

namespace tester {

// Enters new user, network and mount namespaces. It must be called before any thread is started, and cannot be
// undone. Throws RigError, saying what to do, where the system refuses.
void isolate_this_process(const fs::path& log_directory, const fs::path& project = ".");

}  // namespace tester
