#include "tester/launch/orphans.hpp"

#ifdef __linux__

#include <sys/prctl.h>

#include <csignal>
#include <filesystem>
#include <fstream>

namespace tester {

void adopt_orphans() { ::prctl(PR_SET_CHILD_SUBREAPER, 1); }

std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  int adopting = 0;
  if (::prctl(PR_GET_CHILD_SUBREAPER, &adopting) != 0 || adopting == 0) return children;
  std::error_code no_proc;
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", no_proc)) {
    std::ifstream listing(thread.path() / "children");
    for (pid_t child = 0; listing >> child;) children.push_back(child);
  }
  return children;
}

void end_with_parent() { ::prctl(PR_SET_PDEATHSIG, SIGKILL); }

}  // namespace tester

#else

namespace tester {

void adopt_orphans() {}
std::vector<pid_t> own_children() { return {}; }
void end_with_parent() {}

}  // namespace tester

#endif
