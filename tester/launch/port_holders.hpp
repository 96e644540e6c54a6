// Finds out who has a port, without touching it. A connection would use up an early solution's one accept, and a trial
// bind could take the port just as the broker wants it.
#pragma once

#include <sys/types.h>

#include <vector>

#include "tester/files.hpp"
#include "tester/launch/ports.hpp"

namespace tester {

bool is_listened_on(Port port);

// The processes that listen on the port, or have accepted a connection there. Another user's are not seen, and none
// are but on Linux.
std::vector<pid_t> holders_of(Port port);

// Empty once the process has ended. A socket is named "socket:[inode]".
std::vector<fs::path> open_files_of(pid_t process);

}  // namespace tester
