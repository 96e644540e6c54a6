// Notices when a learner saves a file, and tells that from what their build and their broker write during a run.
#pragma once

#include "tester/workspace/watched_files.hpp"

namespace tester {

class Watcher {
 public:
  // Nothing says who wrote a file, but a program writes its output in every run. A file is taken for output once it
  // has changed during more runs in a row than this; source code only if it has also never been at rest.
  static constexpr int most_runs_for_data = 2;
  static constexpr int most_runs_for_source = 10;

  Watcher(const fs::path& directory, const fs::path& log_directory) : files_(directory, log_directory) {}

  // Call it after each run, and run again if it is true.
  bool was_saved_during_run();

  void wait_for_save();

 private:
  // The runs in a row during which a file has changed, up to the last.
  struct Streak {
    int runs = 0;
    bool was_at_rest_before = false;
  };

  bool has_new_content(const fs::path& file);
  bool find_saves();

  WatchedFiles files_;
  bool has_run_ = false;
  std::map<fs::path, Streak> streaks_;
  std::map<fs::path, std::size_t> hashes_;  // of the files that have changed, as they were after the last run
};

}  // namespace tester
