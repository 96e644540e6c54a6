#include "tester/report/terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/report/broker_output.hpp"
#include "tester/report/byte_columns.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t shown_steps = 12;
constexpr std::size_t shown_output_lines = 10;
constexpr std::size_t shown_line_bytes = 200;

// Indented, and broken at spaces.
std::string wrapped(const std::string& text) {
  constexpr std::size_t width = 100;
  std::vector<std::string> lines;
  for (std::string line : split(printable(text), '\n')) {
    for (std::size_t space = 0; line.size() > width && (space = line.rfind(' ', width)) != std::string::npos;) {
      lines.push_back(line.substr(0, space));
      line.erase(0, space + 1);
    }
    lines.push_back(line);
  }
  return fmt::format("  {}", fmt::join(lines, "\n  "));
}

std::string steps_text(const CaseResult& failed, Paint paint) {
  std::vector<std::string> steps;
  for (const Event& event : failed.transcript) {
    if (!event.superseded) steps.push_back(event.text);
  }
  steps.push_back(failed.message);
  const std::size_t first = steps.size() > shown_steps + 1 ? steps.size() - shown_steps : 0;
  std::string text = first > 0 ? fmt::format("  … {} went well\n", counted(first, "step")) : "";
  for (std::size_t i = first; i < steps.size(); ++i)
    text +=
        fmt::format("  {}. {}\n", i + 1, i + 1 == steps.size() ? paint.bold(printable(steps[i])) : printable(steps[i]));
  return text;
}

std::string void_attempts_text(const StageResult& stage, Paint paint) {
  std::string text;
  for (const CaseResult& each : stage.cases) {
    for (const std::string& why : each.void_attempts)
      text += paint.dim(fmt::format("~ {} › {}: played again, since {}", stage.slug, each.name, printable(why))) + "\n";
  }
  return text;
}

}  // namespace

std::string passed_cases_text(const StageResult& stage) {
  const std::size_t passed = stage.count(Status::passed);
  return (passed == stage.cases.size() ? "" : fmt::format("{} of ", passed)) + counted(stage.cases.size(), "case");
}

std::string failure_text(const StageResult& stage, const CaseResult& failed, Seed seed, Paint paint) {
  const std::string title = fmt::format("{:<62}", fmt::format("✗ {} › {}", stage.slug, failed.name));
  std::string text = fmt::format("{} {}\n", paint.bold(paint.red(title)), paint.dim(fmt::format("seed {}", seed)));
  if (!failed.transcript.empty()) text += paint.dim(wrapped(failed.shows)) + "\n";
  text += steps_text(failed, paint);
  auto columns =
      failed.mismatch ? byte_columns(failed.transcript.back(), *failed.mismatch) : std::vector<std::string>{};
  if (!columns.empty()) {
    columns.front() = paint.dim(columns.front());
    columns.back() = paint.red(columns.back());
    text += fmt::format("\n  {}\n", fmt::join(columns, "\n  "));
  }
  if (!failed.diagnosis.empty()) text += (columns.empty() ? "\n" : "") + paint.yellow(wrapped(failed.diagnosis)) + "\n";
  return text + output_text(failed.broker_output) + fmt::format("\n  again: {}\n", printable(failed.again));
}

std::string stage_text(const StageResult& stage, Seed seed, Paint paint) {
  std::string text;
  if (stage.status == Status::passed) {
    text = fmt::format("{} {:<26} {:>8}  {}\n", paint.green("✓"), stage.slug, passed_cases_text(stage),
                       paint.dim(fmt::format("{:.2f} s", stage.seconds)));
  } else if (stage.status == Status::skipped && stage.count(Status::passed) > 0) {
    text = fmt::format("- {}: skipped, only {} could be judged\n", stage.slug, passed_cases_text(stage));
  }
  for (const CaseResult& each : stage.cases) {
    if (each.status != Status::failed) continue;
    text += text.empty()
                ? failure_text(stage, each, seed, paint) + "\n"
                : fmt::format("{} {} › {}: {}\n", paint.red("✗"), stage.slug, each.name, printable(each.message));
  }
  std::map<std::string, std::vector<std::string>> skipped_by_reason;
  for (const CaseResult& each : stage.cases) {
    if (each.status == Status::skipped && stage.status != Status::failed)
      skipped_by_reason[each.message].push_back(each.name);
  }
  for (const auto& [reason, names] : skipped_by_reason) {
    const std::string which = names.size() == stage.cases.size() ? "" : fmt::format(" › {}", fmt::join(names, ", "));
    text += paint.dim(fmt::format("- {}{}: skipped, {}", stage.slug, which, printable(reason))) + "\n";
  }
  return void_attempts_text(stage, paint) + text;
}

std::string case_summary_text(const RunResult& run) {
  const auto count = [&](Status status) {
    std::size_t sum = 0;
    for (const StageResult& stage : run.stages) sum += stage.count(status);
    return sum;
  };
  return fmt::format("cases: {} passed, {} failed, {} skipped\n", count(Status::passed), count(Status::failed),
                     count(Status::skipped));
}

std::string summary_text(const RunResult& run) {
  const std::size_t skipped = run.count(Status::skipped);
  return fmt::format("stages: {} passed, {} failed{}\n", run.count(Status::passed), run.count(Status::failed),
                     skipped > 0 ? fmt::format(", {} skipped", skipped) : "");
}

}  // namespace tester
