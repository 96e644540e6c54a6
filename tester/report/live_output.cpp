#include "tester/report/live_output.hpp"

#include <fmt/format.h>

#include "tester/report/progress_line.hpp"
#include "tester/report/terminal.hpp"
#include "tester/run/narrator.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// Where a failure ended the stage, the cases after it give that case as their reason.
std::string unplayed_cases_text(const StageResult& stage) {
  for (const CaseResult& failed : stage.cases) {
    const auto is_skipped_for_it = [&](const CaseResult& each) {
      return each.status == Status::skipped && each.message.starts_with(failed.name + " ");
    };
    const auto first = std::ranges::find_if(stage.cases, is_skipped_for_it);
    if (failed.status != Status::failed || first == stage.cases.end()) continue;
    return fmt::format("- {}: {} skipped, since {}. `test --keep-going` skips none.\n", stage.slug,
                       counted(std::ranges::count_if(stage.cases, is_skipped_for_it), "case"),
                       printable(first->message));
  }
  return "";
}

}  // namespace

RunResult run_and_print(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options) {
  const Screen screen = Screen::of(stdout);
  Narrator* const narrator = options.test.launch.narrator;
  ProgressLine line;
  const auto on_start = [&](const Stage& stage, std::size_t index, std::size_t count) {
    if (narrator == nullptr) line.show(fmt::format("  {} ({} of {}) ...", stage.slug, index + 1, count));
  };
  const auto on_result = [&](const StageResult& stage) {
    line.show("");
    if (narrator != nullptr) narrator->finish_output();
    fmt::print("{}{}", stage_text(stage, options.test.seed, screen), unplayed_cases_text(stage));
    if (narrator != nullptr && stage.status == Status::passed) fmt::print("\n");
  };
  return run_stages(course, stages, options, {on_start, on_result});
}

}  // namespace tester
