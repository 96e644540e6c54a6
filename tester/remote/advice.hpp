// The settings under which a running broker can be judged by the most cases.
#pragma once

#include "tester/remote/remote_world.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// Lines for server.properties, and how many of the run's cases they would let be judged. Empty if no case was skipped
// for a setting, or if no settings would do better.
std::string settings_advice(const Course& course, const RunResult& run, const CaseFilter& filter,
                            const RemoteBroker& broker);

}  // namespace tester
