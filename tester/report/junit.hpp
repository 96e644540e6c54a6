// The report of --junit: a suite a stage, a test a case.
#pragma once

#include "tester/transcript/result.hpp"

namespace tester {

std::string junit_report(const RunResult& run, const std::string& title);

}  // namespace tester
