// One run of `brokerlab test` on a submission, in a process of its own and under the limits.
#pragma once

#include "tester/grade/grading.hpp"
#include "tester/grade/stage_reports.hpp"
#include "tester/launch/process.hpp"

namespace tester {

class TesterRun {
 public:
  // Starts the tester on a copy of the project. `selection` has the arguments that choose stages and cases.
  TesterRun(const Grading& grading, const std::string& name, const fs::path& project,
            const std::vector<std::string>& selection);

  // Enforces the limits, so call it often. Throws RigError for a fault that is not the submission's.
  bool is_done();

  // Once it is done:
  const StageReports& reports() const { return reports_; }  // empty if the submission kept it from finishing
  const std::string& remark() const { return remark_; }     // that it did so, or broke a limit
  std::string output() const { return tester_->output(); }

 private:
  std::string tested_copy() const;
  std::string broken_limit() const;
  void take_back_rig();
  void read_reports();

  const Grading& grading_;
  std::string name_;
  TemporaryDirectory staging_;
  fs::path log_directory_;  // without links, as it was before the run; empty in a sandbox
  fs::perms log_directory_rights_{};
  std::unique_ptr<Process> tester_;
  std::chrono::steady_clock::time_point started_at_;
  StageReports reports_;
  std::string remark_;
};

// The words that run a shell command where, and as whom, a submission's build would run it.
std::vector<std::string> as_a_submission(const Grading& grading, const TemporaryDirectory& staging,
                                         const std::string& command);

}  // namespace tester
