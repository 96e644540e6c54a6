// Prints a run as it goes.
#pragma once

#include "tester/run/course_runner.hpp"

namespace tester {

// Each stage's result when it comes; and on a terminal, a line that says what is running meanwhile.
RunResult run_and_print(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options);

}  // namespace tester
