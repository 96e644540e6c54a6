// The commands with which a learner sends a failing request again, to a broker that keeps running.
#pragma once

#include "tester/run/stage_runner.hpp"

namespace tester {

// A `brokerlab run` and a `brokerlab send`. None if the case did not fail at a request that `send` can write.
std::vector<std::string> commands_by_hand(const TestOptions& options, const Stage& stage, const Case& played,
                                          const CaseResult& result);

}  // namespace tester
