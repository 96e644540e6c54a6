// Tests a list of stages: takes the turn, builds the program, and runs one stage after another.
#pragma once

#include <functional>

#include "tester/run/stage_runner.hpp"

namespace tester {

struct RunOptions {
  TestOptions test;
  bool isolate = false;
  std::size_t jobs = 1;  // more than one needs `isolate`
};

// Both are called in the order of the stages, and not for those that are skipped because the run has stopped.
struct RunListener {
  std::function<void(const Stage&, std::size_t index, std::size_t count)> on_start;
  std::function<void(const StageResult&)> on_result;
};

// Builds the program. A failed build is told as the failure of the first case that it keeps from running.
std::optional<StageResult> failed_build(const Course& course, const Stage& first, const RunOptions& options);

// For a caller that holds the Turn, unless the run is isolated, and has built the program.
StageResult run_cases(const Course& course, const StageCases& cases, const RunOptions& options);

// They run in the order given, and the result has them in the course's.
// After Ctrl-C it returns what it has, so call throw_if_interrupted once that is saved. Throws RigError.
RunResult run_stages(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options,
                     const RunListener& listener);

}  // namespace tester
