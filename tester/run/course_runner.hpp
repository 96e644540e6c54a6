// Tests a list of stages: takes the turn, builds the program, and runs one stage after another.
#pragma once

#include <functional>

#include "tester/run/stage_runner.hpp"

namespace tester {

struct RunListener {
  std::function<void(const Stage&)> on_start = [](const Stage&) {};
  std::function<void(const StageResult&)> on_result = [](const StageResult&) {};  // of stages that ran
};

// Unless `keep_going`, the stages after the first that fails are skipped. Throws RigError if no case matches.
RunResult run_stages(const Course& course, const std::vector<const Stage*>& stages, const TestOptions& options,
                     bool keep_going, const RunListener& listener);

}  // namespace tester
