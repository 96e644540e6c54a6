// Runs one case against a broker that is running already, allowing for what else lives on it.
#pragma once

#include "tester/run/stage_runner.hpp"

namespace tester {

// Fills in `result`, which stays skipped, with the reason, if the broker is not one that the case can judge.
void run_remote_case(const CourseFiles& course, const StageCases& stage, const Case& each, const TestOptions& options,
                     CaseResult& result);

}  // namespace tester
