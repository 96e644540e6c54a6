// Runs one case against a broker that is running already, allowing for what else lives on it.
#pragma once

#include "tester/remote/remote_world.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// Fills in `result`, which stays skipped, with the reason, if the broker is not one that the case can judge.
void run_remote_case(const CourseFiles& course, const StageCases& stage, const Case& each, const RemoteBroker& broker,
                     Seed seed, CaseResult& result);

}  // namespace tester
