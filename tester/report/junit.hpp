// The report of --junit: a suite a stage, a test a case.
#pragma once

#include "tester/run/result.hpp"

namespace tester {

std::string junit_report(const RunResult& run, const std::string& title);

}  // namespace tester
