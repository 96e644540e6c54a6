// The options that say how a broker is run, which `test` and `watch` share.
#pragma once

#include "tester/cli/command.hpp"
#include "tester/run/course_runner.hpp"
#include "tester/workspace/progress.hpp"

namespace tester {

struct LaunchArguments {
  std::string directory = ".";
  std::string command, wrapper, log_directory, course;
  std::optional<std::int64_t> port, seed, start_timeout, reply_timeout;
  bool settle = false;

  // They point into this.
  std::vector<Option> options();

  // Without --seed, the workspace's is used. Throws RigError.
  TestOptions test_options(const Progress& progress) const;

  // In a folder of a project, and with no directory or command given, that project is meant.
  void find_workspace();

  // A run that tests the directory's own program tells how far its owner is.
  bool is_workspace() const;
};

// For `test` and `watch`. It points into `verbose`.
Option verbose_option(bool& verbose);

// --verbose: the narrator tells the steps, and what the build and the broker print.
void make_verbose(TestOptions& options, Narrator& narrator);

// After a run of current_then_passed. It saves too, and prints what became of the stages that had passed.
void save_round(const Course& course, Progress& progress, const RunResult& run);

// A workspace that cannot be written, as in some CI, earns a warning and no more.
void save_progress(Progress& progress, const RunResult& run);

}  // namespace tester
