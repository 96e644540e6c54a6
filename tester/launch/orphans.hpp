// Finds the processes that a program left behind, even outside its process group. Linux only: elsewhere these do
// nothing, and only the group is ended.
#pragma once

#include <sys/types.h>

#include <vector>

namespace tester {

// From now on a descendant whose parent ends becomes this process's child.
void adopt_orphans();

// Empty unless adopt_orphans was called.
std::vector<pid_t> own_children();

// For a child, before it executes its program: it is killed if the tester is.
void end_with_parent();

}  // namespace tester
