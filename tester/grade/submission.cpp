#include "tester/grade/submission.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

#include "protocol/crc32c.hpp"
#include "tester/grade/nobody.hpp"
#include "tester/grade/own_files.hpp"
#include "tester/grade/submission_copy.hpp"
#include "tester/grade/usage.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/launch/ports.hpp"
#include "tester/launch/program.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string summary_of(const Json& grade) {
  const std::string note = plain_text(grade["note"]);
  if (grade["points"].is_null()) return printable(fmt::format("{}: no grade. {}", plain_text(grade["name"]), note));
  return printable(fmt::format("{}: {:.10g} of {:.10g} points.{}", plain_text(grade["name"]),
                               grade["points"].get<double>(), grade["possible"].get<double>(),
                               note.empty() ? "" : " " + note));
}

// Empty if a stage passed. With it, a teacher need not open each report to tell a typing error from an empty folder.
std::string why_nothing_passed(const Json& report) {
  const Json& stages = report["stages"];
  if (stages.empty() || std::ranges::any_of(stages, [](const Json& stage) { return stage["status"] == "passed"; }))
    return "";
  for (const Json& each : stages[0]["cases"]) {
    if (each["status"] != "passed") return plain_text(stages[0]["slug"]) + ": " + plain_text(each["message"]);
  }
  return "";
}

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

// With no namespaces, the tester stays root, and the build and the broker run as nobody. That user owns its copy and a
// home, and cannot reach the reports or signal the tester. The log directory stays root's, so that no link can take
// its place, and everybody may write to it and to the files that the tester seeds it with.
std::vector<std::string> with_nobody_under_test(std::vector<std::string> tester, const TemporaryDirectory& staging,
                                                const Grading& grading) {
  fs::create_directory(staging / "home");
  give_to_nobody(staging / "home");
  give_to_nobody(staging / "submission");
  fs::permissions(staging / "reports", fs::perms::owner_all);
  fs::permissions(staging.path(), fs::perms::others_exec, fs::perm_options::add);
  fs::permissions(grading.log_directory, fs::perms::all);
  std::vector<std::string> wrapper = as_nobody();
  wrapper.insert(wrapper.end(), {"env", "-i", "HOME=" + (staging / "home").string()});
  std::ranges::copy(submission_environment(), std::back_inserter(wrapper));
  wrapper.insert(wrapper.end(), {"prlimit", "--core=0", fmt::format("--nproc={}", 2 * grading.limits.processes)});
  std::ranges::transform(wrapper, wrapper.begin(), shell_quote);
  tester.insert(tester.begin(), {"/bin/sh", "-c", R"(umask 0 && exec "$@")", "sh"});
  tester.insert(tester.end(), {"--wrapper", fmt::format("{}", fmt::join(wrapper, " "))});
  return tester;
}

// Because the machine kept stalling while it ran.
bool has_undecided_case(const Json& stage) {
  return std::ranges::any_of(stage["cases"], [](const Json& each) { return each.value("undecided", false); });
}

// Only after these endings did the tester itself write the reports last.
bool wrote_reports(const std::optional<Ending>& ending, const fs::path& report_file) {
  if (!ending || ending->signal != 0 || !fs::is_regular_file(report_file)) return false;
  if (ending->exit_code != exit_rig_fault)
    return ending->exit_code == exit_passed || ending->exit_code == exit_failed || ending->exit_code == 128 + SIGTERM;
  const Json report = Json::parse(read_file(report_file), nullptr, false);
  return report.contains("stages") && std::ranges::any_of(report["stages"], has_undecided_case);
}

}  // namespace

std::set<fs::path> graded_folders(const fs::path& output) {
  std::set<fs::path> folders;
  std::error_code none_yet;
  for (const auto& entry : fs::directory_iterator(output / "submissions", none_yet)) {
    if (fs::exists(entry.path() / grade_file)) folders.insert(entry.path());
  }
  return folders;
}

SubmissionRun::SubmissionRun(const Grading& grading, Submission submission)
    : grading_(grading), submission_(std::move(submission)) {
  fs::create_directory(staging_ / "reports");
  try {
    fingerprint_ = copy_submission(submission_.directory, staging_ / "submission", grading);
    // A stored grade that was reached without this help says nothing about such a project.
    if (Program{.directory = staging_ / "submission"}.is_adapted()) fingerprint_ += " adapted";
  } catch (const std::runtime_error& error) {
    finish(fmt::format("It could not be copied. {}", error.what()));
    return;
  }
  const Limits& limits = grading.limits;
  fingerprint_ += fmt::format(" {} {} {} {} {}", limits.time.count(), limits.memory_mb, limits.processes,
                              limits.disk_mb, fmt::join(grading.test_arguments, " "));
  fingerprint_ += fmt::format(" {:08x}", protocol::crc32c(protocol::as_bytes(grading.surroundings)));
  if (const fs::path earlier = grading.folder_of(submission_.name) / grade_file; fs::exists(earlier)) {
    const Json grade = Json::parse(read_file(earlier), nullptr, false);
    if (grade.is_object() && grade.value("fingerprint", "") == fingerprint_ &&
        grade.value("points", Json()).is_number()) {
      summary_ = summary_of(grade) + " (graded before)";
      return;
    }
    const std::string directory = printable(submission_.directory.string());
    if (grade.is_object() && grade.value("directory", directory) != directory) namesake_ = grade["directory"];
  }
  const fs::path reports = grading.sandbox ? fs::path(Sandbox::reports_inside) : staging_ / "reports";
  std::vector<std::string> words{"test",         tested_copy(),
                                 "--keep-going", "--submission=" + submission_.name,
                                 "--seed",       std::to_string(grading.seed),
                                 "--json",       reports / "report.json",
                                 "--junit",      reports / "junit.xml",
                                 "--html",       reports / "report.html"};
  for (const StagePoints& stage : grading.points) words.insert(words.end(), {"--stage", stage.slug});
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
std::string SubmissionRun::tested_copy() const {
  return grading_.sandbox ? Sandbox::submission_inside : (staging_ / "submission").string();
}

std::string SubmissionRun::broken_limit() const {
  const Limits& limits = grading_.limits;
  if (std::chrono::steady_clock::now() - started_at_ > limits.time)
    return fmt::format("the time limit of {} s", limits.time.count());
  const Usage usage = usage_of_tree(tester_->id());
  if (usage.memory_mb > limits.memory_mb) return fmt::format("the memory limit of {} MB", limits.memory_mb);
  return usage.threads > limits.processes ? fmt::format("the limit of {} processes and threads", limits.processes) : "";
}

// A tester that was killed has not listed what the submission left in the log directory.
void SubmissionRun::take_back_rig() {
  const Turn turn(grading_.port, grading_.log_directory);
  if (grading_.as_nobody) fs::permissions(log_directory_, log_directory_rights_);
  if (!port_is_free(grading_.port))
    throw RigError(
        fmt::format("another program took port {} during the grading. Stop it, and run this again.", grading_.port));
  if (tester_->ending().value_or(Ending{}).signal != 0) mark_as_written(grading_.log_directory, log_directory_);
}

bool SubmissionRun::is_done() {
  if (!summary_.empty()) return true;
  const auto ending = tester_->ending();
  const std::string limit = ending ? "" : broken_limit();
  if (!ending && limit.empty()) return false;
  // Asked to stop, the tester kills the broker and reports the stages that it has finished.
  tester_->terminate(std::chrono::seconds(20));
  tester_->kill();
  if (!grading_.sandbox) take_back_rig();
  const bool has_reports = wrote_reports(tester_->ending(), staging_ / "reports/report.json");
  if (!limit.empty()) {
    finish(fmt::format("It was stopped at {}.", limit), has_reports);
  } else if (has_reports) {
    finish("", true);
  } else {
    const bool said_why = ending->exit_code == exit_rig_fault || ending->exit_code == exit_failed;
    finish("It kept the tester from finishing: " +
           (said_why ? last_lines(tester_->output(), 1) : "the tester " + ending->describe()));
  }
  return true;
}

void SubmissionRun::finish(const std::string& note, bool has_reports) {
  const fs::path folder = grading_.folder_of(submission_.name);
  if (!fs::exists(folder / grade_file)) make_way_for_folder(folder);
  OwnFiles files(folder);
  files.remove(grade_file);
  const std::string output = printable((note.empty() ? "" : note + "\n\n") + (tester_ ? tester_->output() : ""));
  files.write("output.txt", output);
  for (const char* name : tester_reports) {
    if (has_reports && fs::is_regular_file(fs::symlink_status(staging_ / "reports" / name))) {
      files.write(name, read_file(staging_ / "reports" / name));
    } else {
      files.remove(name);
    }
  }
  Json report =
      Json::parse(fs::exists(folder / "report.json") ? read_file(folder / "report.json") : "", nullptr, false);
  if (!report.is_object()) report = {{"seed", grading_.seed}, {"stages", Json::array()}};
  const Json results = gradescope_results(report, grading_.points, output);

  double earned = 0;
  double possible = 0;
  Json stages = Json::object();
  for (const Json& test : results["tests"]) {
    earned += test["score"].get<double>();
    possible += test["max_score"].get<double>();
    stages[plain_text(test["name"])] = {
        {"status", "skipped"}, {"points", test["score"]}, {"possible", test["max_score"]}};
  }
  bool is_decided = true;
  for (const Json& stage : report["stages"]) {
    stages[plain_text(stage["slug"])]["status"] = stage["status"];
    if (stage["status"] == "failed" || !has_undecided_case(stage)) continue;
    stages[plain_text(stage["slug"])]["points"] = nullptr;
    is_decided = false;
  }
  std::string cause = "The machine kept stalling, so a stage has no verdict.";
  if (is_decided) {
    cause = replaced(why_nothing_passed(report), tested_copy(), submission_.name);
    files.write("results.json", readable_json(results));
  } else {
    files.remove("results.json");
  }
  const Json grade{{"format", 1},
                   {"name", printable(submission_.name)},
                   {"directory", printable(submission_.directory.string())},
                   {"fingerprint", fingerprint_},
                   {"seed", grading_.seed},
                   {"points", is_decided ? Json(earned) : Json()},
                   {"possible", possible},
                   {"note", printable(note + (note.empty() || cause.empty() ? "" : " ") + cause)},
                   {"stages", stages}};
  files.write(grade_file, readable_json(grade));
  summary_ = summary_of(grade);
  if (!namesake_.empty()) summary_ += fmt::format(" (This replaces the grade of {}.)", namesake_);
}

}  // namespace tester
