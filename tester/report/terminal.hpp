// What a run prints: a line a stage, and for a failure what happened, where, and what to try.
#pragma once

#include "tester/terminal.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// Where the text goes. Unless told otherwise, into a file.
struct Screen {
  Paint paint;
  std::size_t columns = 100;  // at least 40

  // As wide as the terminal, within what is pleasant to read.
  static Screen of(std::FILE* stream);
};

// The stage's line, or its first failure in full and a line for each other.
std::string stage_text(const StageResult& stage, Seed seed, Screen screen = {});

std::string failure_text(const StageResult& stage, const CaseResult& failed, Seed seed, Screen screen = {});

// "11 cases", or "9 of 11 cases".
std::string passed_cases_text(const StageResult& stage);

// Each is one line: the cases, and the stages, by their status.
std::string case_summary_text(const RunResult& run);
std::string summary_text(const RunResult& run);

}  // namespace tester
