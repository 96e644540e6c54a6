#include "tester/report/terminal.hpp"

#include <fmt/format.h>

#include "tester/report/byte_columns.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t shown_steps = 12;
constexpr std::size_t shown_output_lines = 10;
constexpr std::size_t shown_line_bytes = 200;

std::string steps_text(const CaseResult& failed) {
  std::vector<std::string> steps;
  for (const Event& event : failed.transcript) {
    if (!event.superseded) steps.push_back(event.text);
  }
  steps.push_back(failed.message);
  const std::size_t first = steps.size() > shown_steps + 1 ? steps.size() - shown_steps : 0;
  std::string text = first > 0 ? fmt::format("  … {} went well\n", counted(first, "step")) : "";
  for (std::size_t i = first; i < steps.size(); ++i) text += fmt::format("  {}. {}\n", i + 1, printable(steps[i]));
  return text;
}

std::string output_text(const std::string& output) {
  if (output.empty()) return "";
  std::string text = "\n  The end of the broker's output:\n";
  for (std::string line : split(last_lines(output, shown_output_lines), '\n')) {
    if (line.ends_with('\r')) line.pop_back();
    text += fmt::format("  | {}{}\n", printable(line.substr(0, shown_line_bytes)),
                        line.size() > shown_line_bytes ? "…" : "");
  }
  return text;
}

}  // namespace

std::string failure_text(const StageResult& stage, const CaseResult& failed, Seed seed) {
  std::string text =
      fmt::format("{:<62} seed {}\n", fmt::format("✗ {} › {}", stage.slug, failed.name), seed) + steps_text(failed);
  const auto columns =
      failed.mismatch ? byte_columns(failed.transcript.back(), *failed.mismatch) : std::vector<std::string>{};
  if (!columns.empty()) text += fmt::format("\n  {}\n", fmt::join(columns, "\n  "));
  if (!failed.diagnosis.empty())
    text += fmt::format("{}  {}\n", columns.empty() ? "\n" : "", printable(failed.diagnosis));
  return text + output_text(failed.broker_output) + fmt::format("\n  again: {}\n", printable(failed.again));
}

std::string stage_text(const StageResult& stage, Seed seed) {
  if (stage.status == Status::passed) {
    const auto passed = static_cast<std::size_t>(std::ranges::count(stage.cases, Status::passed, &CaseResult::status));
    return fmt::format("✓ {:<26} {:>8}  {:.2f} s\n", stage.slug, counted(passed, "case"), stage.seconds);
  }
  if (stage.status == Status::skipped)
    return stage.cases.empty() ? ""
                               : fmt::format("- {:<26} skipped: {}\n", stage.slug, printable(stage.cases[0].message));
  std::string text;
  for (const CaseResult& each : stage.cases) {
    if (each.status != Status::failed) continue;
    text += text.empty() ? failure_text(stage, each, seed) + "\n"
                         : fmt::format("✗ {} › {}: {}\n", stage.slug, each.name, printable(each.message));
  }
  return text;
}

std::string summary_text(const RunResult& run) {
  const std::size_t skipped = run.count(Status::skipped);
  return fmt::format("stages: {} passed, {} failed{}\n", run.count(Status::passed), run.count(Status::failed),
                     skipped > 0 ? fmt::format(", {} skipped", skipped) : "");
}

}  // namespace tester
