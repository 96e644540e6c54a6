// Grades one submission, in a process of its own, and keeps its reports.
#pragma once

#include <array>
#include <memory>
#include <set>

#include "tester/grade/points.hpp"
#include "tester/grade/sandbox.hpp"
#include "tester/identity/draw.hpp"
#include "tester/launch/log_directory.hpp"
#include "tester/launch/process.hpp"

namespace tester {

struct Submission {
  std::string name;
  fs::path directory;
};

struct Grading {
  fs::path output;
  Points points;
  Seed seed = 0;
  Limits limits;
  Port port = usual_port;
  fs::path log_directory = usual_log_directory;
  std::unique_ptr<Sandbox> sandbox;         // null under --no-isolate
  bool as_nobody = false;                   // in place of a sandbox
  std::vector<std::string> test_arguments;  // passed on to `brokerlab test`
  std::string surroundings;                 // what else a verdict may depend on, such as PATH

  fs::path folder_of(const std::string& name) const { return output / "submissions" / name; }
};

// In a submission's folder. It is written last, so a folder that has it is complete.
constexpr const char* grade_file = "grade.json";

// Beside it, unless the submission kept the tester from finishing.
inline constexpr std::array tester_reports{"report.json", "junit.xml", "report.html"};

// The folders in `output` that have a grade.
std::set<fs::path> graded_folders(const fs::path& output);

class SubmissionRun {
 public:
  // Starts the tester, unless these very files have been graded in this very way, or cannot be.
  SubmissionRun(const Grading& grading, Submission submission);

  // Enforces the limits, so call it often. Once it is true the reports are written. Throws RigError for a fault that
  // is not the submission's, and then nothing is written.
  bool is_done();

  // "ada: 12 of 31 points", once it is done.
  const std::string& summary() const { return summary_; }

 private:
  std::string tested_copy() const;
  std::string broken_limit() const;
  void take_back_rig();
  void finish(const std::string& note, bool has_reports = false);

  const Grading& grading_;
  Submission submission_;
  std::string fingerprint_;
  TemporaryDirectory staging_;
  fs::path log_directory_;  // without links, as it was before the run; empty in a sandbox
  fs::perms log_directory_rights_{};
  std::unique_ptr<Process> tester_;
  std::chrono::steady_clock::time_point started_at_;
  std::string summary_;
  std::string namesake_;  // the directory whose grade this one replaces, if that is another
};

}  // namespace tester
