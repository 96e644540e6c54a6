#include "tester/grade/submission.hpp"

#include <fmt/core.h>

#include "protocol/crc32c.hpp"
#include "tester/grade/usage.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_submission_files = 50'000;

// Copies regular files, folders and links (as links), and gives a checksum of them all.
std::string stage_files(const fs::path& from, const fs::path& to, std::int64_t most_mb) {
  std::uint64_t checksum = 0;
  std::uintmax_t bytes = 0;
  std::size_t files = 0;
  fs::create_directories(to);
  for (fs::recursive_directory_iterator entry(from), end; entry != end; ++entry) {
    const fs::path inside = entry->path().lexically_relative(from);
    if (inside == ".git" || inside == ".brokerlab") {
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
  return printable(fmt::format("{}: {:g} of {:g} points. {}", plain_text(grade["name"]), grade["points"].get<double>(),
                               grade["possible"].get<double>(), plain_text(grade["note"])));
}

}  // namespace

SubmissionRun::SubmissionRun(const Grading& grading, Submission submission)
    : grading_(grading), submission_(std::move(submission)) {
  fs::create_directory(staging_ / "reports");
  try {
    fingerprint_ = stage_files(submission_.directory, staging_ / "submission", grading.limits.disk_mb);
  } catch (const std::runtime_error& error) {
    finish(fmt::format("It could not be copied. {}", error.what()));
    return;
  }
  if (const fs::path earlier = grading.folder_of(submission_.name) / grade_file; fs::exists(earlier)) {
    const Json grade = Json::parse(read_file(earlier), nullptr, false);
    if (grade.is_object() && grade.value("fingerprint", "") == fingerprint_) {
      summary_ = summary_of(grade) + "(graded before)";
      return;
    }
  }
  const fs::path reports = grading.sandbox ? fs::path(Sandbox::reports_inside) : staging_ / "reports";
  std::vector<std::string> words{
      "test",         grading.sandbox ? fs::path(Sandbox::submission_inside) : staging_ / "submission",
      "--keep-going", "--submission=" + submission_.name,
      "--seed",       std::to_string(grading.seed),
      "--json",       reports / "report.json",
      "--junit",      reports / "junit.xml",
      "--html",       reports / "report.html"};
  for (const StagePoints& stage : grading.points) words.insert(words.end(), {"--stage", stage.slug});
  words.insert(words.end(), grading.test_arguments.begin(), grading.test_arguments.end());
  if (!grading.sandbox) words.insert(words.begin(), {"env", "-u", "GITHUB_ACTIONS", own_executable()});
  tester_ = std::make_unique<Process>(grading.sandbox ? grading.sandbox->command(staging_.path(), words) : words, "/");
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
  if (!limit.empty()) {
    finish(fmt::format("It was stopped at {}.", limit));
  } else if (fs::exists(staging_ / "reports/report.json")) {
    finish("");
  } else if (grading_.sandbox) {  // where only the submission can have taken the port or filled the disk
    finish("It kept the tester from finishing: " + last_lines(tester_->output(), 1));
  } else {
    throw RigError(fmt::format("while grading {}: {}", submission_.name, last_lines(tester_->output(), 1)));
  }
  return true;
}

void SubmissionRun::finish(const std::string& note) {
  const fs::path folder = grading_.folder_of(submission_.name);
  fs::remove_all(folder);
  write_file(folder / "output.txt", tester_ ? printable(tester_->output()) : note + "\n");
  for (const char* name : {"report.json", "junit.xml", "report.html"}) {
    if (fs::is_regular_file(fs::symlink_status(staging_ / "reports" / name)))
      write_file(folder / name, read_file(staging_ / "reports" / name));
  }
  Json report =
      Json::parse(fs::exists(folder / "report.json") ? read_file(folder / "report.json") : "", nullptr, false);
  if (!report.is_object()) report = {{"seed", grading_.seed}, {"stages", Json::array()}};
  const Json results = gradescope_results(report, grading_.points, note);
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
  const Json grade{{"format", 1},           {"name", submission_.name}, {"fingerprint", fingerprint_},
                   {"seed", grading_.seed}, {"points", earned},         {"possible", possible},
                   {"note", note},          {"stages", stages}};
  replace_file(folder / grade_file, readable_json(grade));
  summary_ = summary_of(grade);
}

}  // namespace tester
