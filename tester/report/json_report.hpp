// The report of --json. Its shape is a contract: see docs/testing.md.
#pragma once

#include "tester/transcript/result.hpp"

namespace tester {

Json json_report(const RunResult& run);

}  // namespace tester
