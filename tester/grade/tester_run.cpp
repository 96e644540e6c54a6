#include "tester/grade/tester_run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

#include "tester/grade/grade.hpp"
#include "tester/grade/nobody.hpp"
#include "tester/grade/usage.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/launch/ports.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// Without a sandbox, the port and the log directory are the machine's. If they are fit before a submission runs,
// then whatever stops the tester afterwards is that submission's doing.
void require_fit_rig(const Grading& grading) {
  const Turn turn(grading.port, grading.log_directory);
  require_free_port(grading.port);
  empty_log_directory(grading.log_directory);
  if (grading.as_nobody && !is_open_to_all(fs::canonical(grading.log_directory).parent_path())) {
    throw RigError(
        fmt::format("the user nobody cannot reach {}. Give another with --log-dir.", grading.log_directory.string()));
  }
}

std::vector<std::string> nobody_at_home_in(const fs::path& home) {
  fs::create_directories(home);
  give_to_nobody(home);
  fs::permissions(home.parent_path(), fs::perms::others_exec, fs::perm_options::add);
  std::vector<std::string> words = as_nobody();
  words.insert(words.end(), {"env", "-i", "HOME=" + home.string()});
  std::ranges::copy(submission_environment(), std::back_inserter(words));
  return words;
}

// With no namespaces, the tester stays root, and the build and the broker run as nobody. That user owns its copy and a
// home, and cannot reach the reports or signal the tester. The log directory stays root's, so that no link can take
// its place, and everybody may write to it and to the files that the tester seeds it with.
std::vector<std::string> with_nobody_under_test(std::vector<std::string> tester, const TemporaryDirectory& staging,
                                                const Grading& grading) {
  give_to_nobody(staging / "submission");
  fs::permissions(staging / "reports", fs::perms::owner_all);
  fs::permissions(grading.log_directory, fs::perms::all);
  std::vector<std::string> wrapper = nobody_at_home_in(staging / "home");
  wrapper.insert(wrapper.end(), {"prlimit", "--core=0", fmt::format("--nproc={}", 2 * grading.limits.processes)});
  std::ranges::transform(wrapper, wrapper.begin(), shell_quote);
  tester.insert(tester.begin(), {"/bin/sh", "-c", R"(umask 0 && exec "$@")", "sh"});
  tester.insert(tester.end(), {"--wrapper", fmt::format("{}", fmt::join(wrapper, " "))});
  return tester;
}

// Only after these endings did the tester itself write the reports last.
bool wrote_reports(const std::optional<Ending>& ending, const fs::path& report_file) {
  if (!ending || ending->signal != 0 || !fs::is_regular_file(report_file)) return false;
  if (ending->exit_code != exit_rig_fault)
    return ending->exit_code == exit_passed || ending->exit_code == exit_failed || ending->exit_code == 128 + SIGTERM;
  const Json report = parse_json(read_file(report_file));
  return report.contains("stages") &&
         std::ranges::any_of(report["stages"], [](const Json& stage) { return Verdict::of(stage).has_undecided_case; });
}

}  // namespace

TesterRun::TesterRun(const Grading& grading, const std::string& name, const fs::path& project,
                     const std::vector<std::string>& selection)
    : grading_(grading), name_(name) {
  fs::create_directory(staging_ / "reports");
  Allowance measured_before(SIZE_MAX, INT64_MAX, grading.limits.time);
  copy_folder(project, staging_ / "submission", {}, measured_before);
  const fs::path reports = grading.sandbox ? fs::path(Sandbox::reports_inside) : staging_ / "reports";
  std::vector<std::string> words{
      "test",   tested_copy(),           "--keep-going", "--submission=" + name, "--seed", std::to_string(grading.seed),
      "--json", reports / "report.json", "--junit",      reports / "junit.xml",  "--html", reports / "report.html"};
  words.insert(words.end(), selection.begin(), selection.end());
  if (grading.own_course)
    words.insert(words.end(), {"--course", grading.sandbox ? Sandbox::course_inside : grading.own_course->path()});
  words.insert(words.end(), grading.test_arguments.begin(), grading.test_arguments.end());
  words.insert(words.end(), {"--port", std::to_string(grading.port), "--log-dir", grading.log_directory});
  if (!grading.sandbox) {
    require_fit_rig(grading);
    words.insert(words.begin(), {"env", "-u", "GITHUB_ACTIONS", own_executable()});
    log_directory_ = fs::canonical(grading.log_directory);
    log_directory_rights_ = fs::status(log_directory_).permissions();
    if (grading.as_nobody) words = with_nobody_under_test(words, staging_, grading);
  }
  started_at_ = std::chrono::steady_clock::now();
  tester_ = std::make_unique<Process>(grading.sandbox ? grading.sandbox->command(staging_.path(), words) : words, "/");
}

// As the tester sees it.
std::string TesterRun::tested_copy() const {
  return grading_.sandbox ? Sandbox::submission_inside : (staging_ / "submission").string();
}

std::string TesterRun::broken_limit() const {
  const Limits& limits = grading_.limits;
  if (std::chrono::steady_clock::now() - started_at_ > limits.time)
    return fmt::format("the time limit of {} s", limits.time.count());
  const Usage usage = usage_of_tree(tester_->id());
  if (usage.memory_mb > limits.memory_mb) return fmt::format("the memory limit of {} MB", limits.memory_mb);
  return usage.threads > limits.processes ? fmt::format("the limit of {} processes and threads", limits.processes) : "";
}

// A tester that was killed has not listed what the submission left in the log directory.
void TesterRun::take_back_rig() {
  const Turn turn(grading_.port, grading_.log_directory);
  if (grading_.as_nobody) fs::permissions(log_directory_, log_directory_rights_);
  if (!port_is_free(grading_.port))
    throw RigError(
        fmt::format("another program took port {} during the grading. Stop it, and run this again.", grading_.port));
  if (tester_->ending().value_or(Ending{}).signal != 0) mark_as_written(grading_.log_directory, log_directory_);
}

bool TesterRun::is_done() {
  const auto ending = tester_->ending();
  const std::string limit = ending ? "" : broken_limit();
  if (!ending && limit.empty()) return false;
  // Asked to stop, the tester kills the broker and reports the stages that it has finished.
  tester_->terminate(std::chrono::seconds(20));
  tester_->kill();
  if (!grading_.sandbox) take_back_rig();
  const bool has_reports = wrote_reports(tester_->ending(), staging_ / "reports/report.json");
  if (has_reports) read_reports();
  if (!limit.empty()) {
    remark_ = fmt::format("It was stopped at {}.", limit);
  } else if (!has_reports) {
    const bool said_why = ending->exit_code == exit_rig_fault || ending->exit_code == exit_failed;
    remark_ = "It kept the tester from finishing: " +
              (said_why ? last_lines(tester_->output(), 1) : "the tester " + ending->describe());
  }
  return true;
}

// A student knows the project by its name, and not by the place of its copy.
void TesterRun::read_reports() {
  reports_ = read_stage_reports(staging_ / "reports");
  for (auto& [slug, report] : reports_) {
    for (Json& each : report.entry["cases"])
      each["message"] = replaced(each["message"], tested_copy(), printable(name_));
  }
}

std::vector<std::string> as_a_submission(const Grading& grading, const TemporaryDirectory& staging,
                                         const std::string& command) {
  std::vector<std::string> words;
  if (grading.sandbox) words = grading.sandbox->empty_sandbox(staging.path());
  if (grading.as_nobody) words = nobody_at_home_in(staging / "home");
  words.insert(words.end(), {"/bin/sh", "-c", command});
  return words;
}

}  // namespace tester
