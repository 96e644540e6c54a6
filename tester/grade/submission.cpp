#include "tester/grade/submission.hpp"

#include <fmt/format.h>

#include <csignal>

#include "protocol/crc32c.hpp"
#include "tester/grade/usage.hpp"
#include "tester/launch/ports.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_submission_files = 50'000;

// Copies regular files, folders and links (as links), and gives a checksum of them all.
std::string stage_files(const fs::path& from, const fs::path& to, const Grading& grading) {
  const std::int64_t most_mb = grading.limits.disk_mb;
  std::uint64_t checksum = 0;
  std::uintmax_t bytes = 0;
  std::size_t files = 0;
  fs::create_directories(to);
  for (fs::recursive_directory_iterator entry(from), end; entry != end; ++entry) {
    const fs::path inside = entry->path().lexically_relative(from);
    std::error_code dangling;
    if (inside == ".git" || inside == ".brokerlab" || fs::equivalent(*entry, grading.output, dangling)) {
      entry.disable_recursion_pending();
      continue;
    }
    if (++files > max_submission_files)
      throw std::runtime_error(fmt::format("It has more than {} files.", max_submission_files));
    std::string content;
    if (entry->is_symlink()) {
      content = fs::read_symlink(*entry);
      fs::create_symlink(content, to / inside);
    } else if (entry->is_directory()) {
      fs::create_directory(to / inside);
    } else if (entry->is_regular_file()) {
      if ((bytes += entry->file_size()) >> 20U >= static_cast<std::uintmax_t>(most_mb) / 2) {
        throw std::runtime_error(fmt::format("Its files take more than half of the disk limit, {} MB.", most_mb));
      }
      write_file(to / inside, content = read_file(*entry));
      // An upload or a zip file loses the run bit, which is no reason to fail.
      if (inside.extension() == ".sh" || (entry->status().permissions() & fs::perms::owner_exec) != fs::perms::none) {
        fs::permissions(to / inside, fs::perms::owner_exec, fs::perm_options::add);
      }
    }
    checksum += Draw(protocol::crc32c(protocol::as_bytes(content)), inside.string()).next();  // a sum, so in any order
  }
  return fmt::format("{:016x}", checksum);
}

std::string summary_of(const Json& grade) {
  const std::string note = plain_text(grade["note"]);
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
  if (!port_is_free(grading.port))
    throw RigError(
        fmt::format("port {} is taken. Stop what listens there, or give another with --port.", grading.port));
  empty_log_directory(grading.log_directory);
}

// A build may remove the tester's marker from the log directory, and then the next submission would be refused.
void reclaim_log_directory(const Grading& grading) {
  if (!fs::is_directory(fs::symlink_status(grading.log_directory))) return;
  const Turn turn(grading.port, grading.log_directory);
  if (!port_is_free(grading.port))
    throw RigError(
        fmt::format("another program took port {} during the grading. Stop it, and run this again.", grading.port));
  for (const auto& entry : fs::directory_iterator(grading.log_directory)) fs::remove_all(entry.path());
}

// Only after these endings did the tester itself write the reports last.
bool wrote_reports(const std::optional<Ending>& ending) {
  return ending && ending->signal == 0 &&
         (ending->exit_code == exit_passed || ending->exit_code == exit_failed || ending->exit_code == 128 + SIGTERM);
}

}  // namespace

SubmissionRun::SubmissionRun(const Grading& grading, Submission submission)
    : grading_(grading), submission_(std::move(submission)) {
  fs::create_directory(staging_ / "reports");
  try {
    fingerprint_ = stage_files(submission_.directory, staging_ / "submission", grading);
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
    if (grade.is_object() && grade.value("fingerprint", "") == fingerprint_) {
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

bool SubmissionRun::is_done() {
  if (!summary_.empty()) return true;
  const auto ending = tester_->ending();
  const std::string limit = ending ? "" : broken_limit();
  if (!ending && limit.empty()) return false;
  // Asked to stop, the tester kills the broker and reports the stages that it has finished.
  tester_->terminate(std::chrono::seconds(20));
  tester_->kill();
  if (!grading_.sandbox) reclaim_log_directory(grading_);
  const bool has_reports = wrote_reports(tester_->ending()) && fs::exists(staging_ / "reports/report.json");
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
  fs::remove_all(folder);
  const std::string output = printable((note.empty() ? "" : note + "\n\n") + (tester_ ? tester_->output() : ""));
  write_file(folder / "output.txt", output);
  for (const char* name : {"report.json", "junit.xml", "report.html"}) {
    if (has_reports && fs::is_regular_file(fs::symlink_status(staging_ / "reports" / name)))
      write_file(folder / name, read_file(staging_ / "reports" / name));
  }
  Json report =
      Json::parse(fs::exists(folder / "report.json") ? read_file(folder / "report.json") : "", nullptr, false);
  if (!report.is_object()) report = {{"seed", grading_.seed}, {"stages", Json::array()}};
  const Json results = gradescope_results(report, grading_.points, output);
  write_file(folder / "results.json", readable_json(results));

  double earned = 0;
  double possible = 0;
  Json stages = Json::object();
  for (const Json& test : results["tests"]) {
    earned += test["score"].get<double>();
    possible += test["max_score"].get<double>();
    stages[plain_text(test["name"])] = {
        {"status", "skipped"}, {"points", test["score"]}, {"possible", test["max_score"]}};
  }
  for (const Json& stage : report["stages"]) stages[plain_text(stage["slug"])]["status"] = stage["status"];
  const std::string cause = replaced(why_nothing_passed(report), tested_copy(), submission_.name);
  const Json grade{{"format", 1},
                   {"name", printable(submission_.name)},
                   {"directory", printable(submission_.directory.string())},
                   {"fingerprint", fingerprint_},
                   {"seed", grading_.seed},
                   {"points", earned},
                   {"possible", possible},
                   {"note", printable(note + (note.empty() || cause.empty() ? "" : " ") + cause)},
                   {"stages", stages}};
  replace_file(folder / grade_file, readable_json(grade));
  summary_ = summary_of(grade);
  if (!namesake_.empty()) summary_ += fmt::format(" (This replaces the grade of {}.)", namesake_);
}

}  // namespace tester
