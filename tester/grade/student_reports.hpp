// A submission's folder in the output: the grade, and the reports that its author may be given.
#pragma once

#include <array>

#include "tester/grade/grade.hpp"
#include "tester/grade/stage_reports.hpp"

namespace tester {

// Beside the grade, unless the tester has reported on no stage.
inline constexpr std::array tester_reports{"report.json", "junit.xml", "report.html"};

struct StudentReports {
  StageReports stages;
  std::string output;  // what the tester printed

  static StudentReports stored_in(const fs::path& folder);

  // Takes out the stages that are to be run again, since what was printed about one may be untrue of the course as it
  // is now, or may now be hidden. If there was any, the output is made anew of `opening` and the other stages.
  void forget(const Points& rerun, const std::string& opening, const Course& course);
};

// Writes the whole folder, and gives what grade.json now holds.
Json write_graded_folder(const fs::path& folder, const Grade& grade, const StudentReports& reports,
                         const Points& points, const Course& course);

// Each leaves the folder as it is unless something changes. Stages that have no verdict leave it without a grade.
void apply_points(const fs::path& folder, const Points& points, const Course& course);
void name_student(const fs::path& folder, const std::string& student, const Course& course);

}  // namespace tester
