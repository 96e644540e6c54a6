// What a run prints: a line a stage, and for a failure what happened, where, and what to try.
#pragma once

#include "tester/run/result.hpp"
#include "tester/terminal.hpp"

namespace tester {

// The stage's line, or its first failure in full and a line for each other.
std::string stage_text(const StageResult& stage, Seed seed, Paint paint = {});

std::string failure_text(const StageResult& stage, const CaseResult& failed, Seed seed, Paint paint = {});

// "11 cases", or "9 of 11 cases".
std::string passed_cases_text(const StageResult& stage);

// Each is one line: the cases, and the stages, by their status.
std::string case_summary_text(const RunResult& run);
std::string summary_text(const RunResult& run);

}  // namespace tester
