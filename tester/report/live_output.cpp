#include "tester/report/live_output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "tester/report/terminal.hpp"
#include "tester/run/narrator.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// A line that is overwritten. Only a carriage return is used, which every terminal knows.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(const std::string& text) {
    if (::isatty(STDOUT_FILENO) != 0 && (width_ > 0 || !text.empty())) {
      std::fputs(fmt::format("{:<{}}\r", text, width_).c_str(), stdout);
    }
    width_ = text.size();
    std::fflush(stdout);
  }

 private:
  std::size_t width_ = 0;
};

// Empty unless the stage ended early with a broker that had started.
std::string unplayed_cases_text(const StageResult& stage, const RunOptions& options) {
  const auto is_unplayed = [](const CaseResult& each) { return each.status == Status::skipped && !each.is_undecided; };
  const auto has_started = [](const CaseResult& each) { return each.mismatch.has_value(); };
  const auto unplayed = std::ranges::find_if(stage.cases, is_unplayed);
  if (options.test.keep_going || options.test.bootstrap_server || unplayed == stage.cases.end() ||
      std::ranges::none_of(stage.cases, has_started))
    return "";
  return fmt::format("- {}: {} skipped, since {} (`test --keep-going` plays them)\n", stage.slug,
                     counted(std::ranges::count_if(stage.cases, is_unplayed), "case"), printable(unplayed->message));
}

}  // namespace

RunResult run_and_print(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options) {
  const Paint paint{wants_colour(stdout)};
  Narrator* const narrator = options.test.launch.narrator;
  ProgressLine line;
  const auto on_start = [&](const Stage& stage, std::size_t index, std::size_t count) {
    if (narrator == nullptr) line.show(fmt::format("  {} ({} of {}) ...", stage.slug, index + 1, count));
  };
  const auto on_result = [&](const StageResult& stage) {
    line.show("");
    if (narrator != nullptr) narrator->finish_output();
    fmt::print("{}{}", stage_text(stage, options.test.seed, paint), unplayed_cases_text(stage, options));
    if (narrator != nullptr && stage.status == Status::passed) fmt::print("\n");
  };
  return run_stages(course, stages, options, {on_start, on_result});
}

}  // namespace tester
