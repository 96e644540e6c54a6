#include "tester/report/live_output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "tester/report/terminal.hpp"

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

}  // namespace

RunResult run_and_print(const Course& course, const std::vector<const Stage*>& stages, const RunOptions& options) {
  const Screen screen = Screen::of(stdout);
  ProgressLine line;
  const auto on_start = [&](const Stage& stage, std::size_t index, std::size_t count) {
    line.show(fmt::format("  {} ({} of {}) ...", stage.slug, index + 1, count));
  };
  const auto on_result = [&](const StageResult& stage) {
    line.show("");
    fmt::print("{}", stage_text(stage, options.test.seed, screen));
  };
  return run_stages(course, stages, options, {on_start, on_result});
}

}  // namespace tester
