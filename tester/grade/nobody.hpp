// Root grades with each submission running as `nobody`, in the sandbox or, where there can be none, without it.
#pragma once

#include <vector>

#include "tester/files.hpp"

namespace tester {

// With all that it holds. No link is followed.
void give_to_nobody(const fs::path& directory);

// What to put before a command to run it as nobody, with no way back to root.
std::vector<std::string> as_nobody();

// Whether it and the folders above it are open to every user.
bool is_open_to_all(const fs::path& directory);

// The files of this name in the directories of PATH, and where packages put programs.
std::vector<fs::path> installed_programs(const std::string& name);

// All of its environment that a submission gets, as NAME=value, besides its HOME.
std::vector<std::string> submission_environment();

}  // namespace tester
