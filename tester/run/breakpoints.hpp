// What a breakpoint does to a case. The tester waits for a broker that sits at one, but the broker's clock runs on.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// What the learner should know before the case starts, a line for each thing: that it depends on time, or restarts.
std::vector<std::string> needs_of(const StageCases& stage, const Case& each);

// If a hold-up may have caused the failure, the diagnosis says that, in place of a mistake that the broker may not
// have.
void allow_for_breakpoints(const StageCases& stage, const Case& played, CaseResult& result);

}  // namespace tester
