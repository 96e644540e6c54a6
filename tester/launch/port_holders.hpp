// Finds a broker that somebody else started, without connecting to it. Linux only: elsewhere none is found.
#pragma once

#include <sys/types.h>

#include <vector>

#include "tester/files.hpp"
#include "tester/launch/ports.hpp"

namespace tester {

// The processes that listen on the port, or have accepted a connection there. Another user's are not seen.
std::vector<pid_t> holders_of(Port port);

// Empty once the process has ended. A socket is named "socket:[inode]".
std::vector<fs::path> open_files_of(pid_t process);

}  // namespace tester
