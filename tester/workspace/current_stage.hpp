// The stage that a command means when it is given none.
#pragma once

#include "tester/workspace/progress.hpp"

namespace tester {

// Throws RigError if there is none, and shows how to name one after `command`, such as "lesson".
const Stage& current_stage(const Course& course, const Progress& progress, std::string_view command);

// Without a slug, the current stage of the workspace in or above the working directory.
const Stage& named_or_current_stage(const Course& course, const std::optional<std::string>& slug,
                                    std::string_view command);

}  // namespace tester
