#include "tester/report/github.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

#include "tester/report/terminal.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// GitHub refuses a summary of over 1 MiB.
constexpr std::size_t max_summary_bytes = 900'000;

// It shows ten errors of a step and silently drops the rest. The runner adds one itself, for the exit code.
constexpr std::size_t max_annotations = 9;

std::string command_data(const std::string& text) {
  return replaced(replaced(printable(text), "%", "%25"), "\n", "%0A");
}

const CaseResult* first_failure(const StageResult& stage) {
  const auto found = std::ranges::find(stage.cases, Status::failed, &CaseResult::status);
  return found == stage.cases.end() ? nullptr : &*found;
}

std::string annotation_of(const StageResult& stage) {
  const CaseResult& failed = *first_failure(stage);
  const std::string cause = failed.diagnosis.empty() ? "" : "\n" + failed.diagnosis;
  return fmt::format("::error title={} › {}::{}\n", stage.slug, failed.name,
                     command_data(failed.message + cause + "\nagain: " + failed.again));
}

}  // namespace

std::string github_annotations(const RunResult& run) {
  std::vector<const StageResult*> failed;
  for (const StageResult& stage : run.stages) {
    if (first_failure(stage) != nullptr) failed.push_back(&stage);
  }
  const std::size_t told_in_full = failed.size() <= max_annotations ? failed.size() : max_annotations - 1;
  std::string lines;
  std::vector<std::string> others;
  for (std::size_t index = 0; index < failed.size(); ++index) {
    if (index < told_in_full) {
      lines += annotation_of(*failed[index]);
    } else {
      others.push_back(failed[index]->slug);
    }
  }
  if (others.empty()) return lines;
  return lines + fmt::format("::error title={} more stages failed::{}. The run's summary has each failure.\n",
                             others.size(), fmt::join(others, ", "));
}

std::string github_summary(const RunResult& run) {
  std::string text =
      fmt::format("## brokerlab: {} of {} stages passed\n\nSeed {}, Kafka {}.\n\n| Stage | Result |\n|---|---|\n",
                  run.count(Status::passed), run.stages.size(), run.seed, run.kafka);
  for (const StageResult& stage : run.stages) {
    const bool is_partial = stage.status == Status::passed && stage.count(Status::skipped) > 0;
    text += fmt::format("| `{}` | {} {}{} |\n", stage.slug,
                        stage.status == Status::passed   ? "✅"
                        : stage.status == Status::failed ? "❌"
                                                         : "⏭️",
                        name_of(stage.status), is_partial ? " " + passed_cases_text(stage) : "");
  }
  for (const StageResult& stage : run.stages) {
    const CaseResult* failed = first_failure(stage);
    if (failed == nullptr || text.size() > max_summary_bytes) continue;
    // An indented block has no closing mark that a broker's output could imitate.
    text += fmt::format("\n### {}\n\n    {}\n", stage.slug,
                        replaced(last_lines(failure_text(stage, *failed, run.seed), 100), "\n", "\n    "));
  }
  return text;
}

GithubSession::GithubSession() {
  const char* on_github = std::getenv("GITHUB_ACTIONS");
  if (on_github == nullptr || std::string_view(on_github) != "true") return;
  token_ = protocol::to_hex(protocol::Uuid::random().bytes);
  fmt::print("::stop-commands::{}\n", token_);
}

void GithubSession::resume_commands() {
  if (!token_.empty()) std::fputs(("::" + std::exchange(token_, "") + "::\n").c_str(), stdout);
}

void GithubSession::report(const RunResult& run) {
  if (token_.empty()) return;
  resume_commands();
  fmt::print("{}", github_annotations(run));
  if (const char* summary = std::getenv("GITHUB_STEP_SUMMARY"))
    std::ofstream(summary, std::ios::app) << github_summary(run);
}

}  // namespace tester
