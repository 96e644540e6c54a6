// Grades one submission: takes it in, has the stages run that lack a verdict, and keeps the reports.
#pragma once

#include "tester/grade/intake/project.hpp"
#include "tester/grade/student_reports.hpp"
#include "tester/grade/tester_run.hpp"

namespace tester {

class SubmissionRun {
 public:
  // `student` is its author's name by the roster, or empty.
  SubmissionRun(const Grading& grading, const Submission& submission, std::string student);

  // Enforces the limits, so call it often. Once it is true the reports are written. Throws RigError for a fault that
  // is not the submission's, and then nothing is written.
  bool is_done();

  const std::string& name() const { return grade_.name; }

  // "ada: 12 of 31 points", once it is done.
  const std::string& summary() const { return summary_; }

 private:
  void take_in(const Submission& submission);
  bool resume(const Json& stored);
  void start_tester(bool on_hidden_cases);
  void take_reports();
  void conclude_stages();
  std::string why_no_grade() const;
  void finish();

  const Grading& grading_;
  fs::path folder_;
  TemporaryDirectory scratch_;
  Project project_;
  Grade grade_;
  StudentReports reports_;
  Points wanted_;  // the stages that have no verdict
  std::optional<TesterRun> tester_;
  bool is_on_hidden_cases_ = false;
  std::string summary_;
  std::string namesake_;  // the directory whose grade this one replaces, if that is another
};

// Whether the output has verdicts on these very files, under these options.
bool is_as_it_was_graded(const Grading& grading, const Submission& submission);

// Gives a submission that cannot be graded now a row that says why.
void leave_ungraded(const Grading& grading, const Submission& submission, const std::string& why);

}  // namespace tester
