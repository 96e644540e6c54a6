// What a stage changes in the reference broker. Both exports are picked from the same lines, so nothing is searched
// for.
#pragma once

#include "tester/solution/broker_source.hpp"

namespace tester {

struct FileDiff {
  std::string path;
  bool is_new = false;
  bool is_dropped = false;
  std::size_t added_lines = 0;
  std::size_t removed_lines = 0;
  std::vector<std::string> unified;  // as `diff -u` prints it, and `patch -p1` reads it
};

// From the export before this position to its own, in order of path. Before the first stage there are no files.
std::vector<FileDiff> stage_diff(const BrokerSource& source, std::size_t position);

}  // namespace tester
