// Runs a command as a user would.
#pragma once

#include <string>
#include <vector>

namespace support {

struct Finished {
  int exit_code;       // 128 + N after signal N
  std::string output;  // standard output and standard error together
};

Finished run(const std::vector<std::string>& words, const std::string& directory = ".");

// A loopback port that nothing listens on and that no other test gets, so that tests can run side by side.
int free_port();

}  // namespace support
