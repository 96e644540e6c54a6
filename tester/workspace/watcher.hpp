// Notices when a learner saves a file. It looks at modification times, which works on every system and file system.
#pragma once

#include <map>
#include <set>

#include "tester/files.hpp"

namespace tester {

class Watcher {
 public:
  static constexpr std::size_t max_files = 20'000;

  // Hidden folders and the usual build folders are not watched. Throws RigError past max_files.
  explicit Watcher(fs::path directory);

  // Call it after each run. It returns at once if something was saved during that run, but a file that changes
  // during two runs in a row is taken for the program's own output.
  void wait_for_save();

 private:
  std::set<fs::path> changes();

  fs::path directory_;
  std::map<fs::path, std::pair<fs::file_time_type, std::uintmax_t>> seen_;
  std::set<fs::path> changed_in_last_run_;
};

}  // namespace tester
