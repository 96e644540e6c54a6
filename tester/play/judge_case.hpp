// Plays one case, has each outcome judged, and looks for the cause of a failure.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/play/world.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// With an empty `log_directory`, the disk is not judged. Throws BrokerFault, and then `result` has the steps so far.
void judge_case(const CourseFiles& course, const StageCases& stage, World& world, Symbols& symbols,
                const fs::path& log_directory, CaseResult& result);

}  // namespace tester
