// What a run prints: a line a stage, and for a failure what happened, where, and what to try.
#pragma once

#include "tester/run/result.hpp"
#include "tester/terminal.hpp"

namespace tester {

// The stage's line, or its first failure in full and a line for each other.
std::string stage_text(const StageResult& stage, Seed seed, Paint paint = {});

std::string failure_text(const StageResult& stage, const CaseResult& failed, Seed seed, Paint paint = {});

std::string summary_text(const RunResult& run);

}  // namespace tester
