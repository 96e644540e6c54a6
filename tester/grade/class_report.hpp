// The class by stage, as a CSV and as a page.
#pragma once

#include "tester/course/course_files.hpp"

namespace tester {

struct ClassSize {
  std::size_t submissions = 0;
  std::size_t without_grade = 0;  // because the machine was too slow for a verdict
};

// Writes grades.csv and index.html into `output`, from the submissions graded there.
// Throws RigError if they were not all graded for the same stages and points.
ClassSize write_class_reports(const fs::path& output, const CourseFiles& course);

// For the start of a run: grades.csv marks a directory as finished, so an earlier one must go.
void withdraw_class_reports(const fs::path& output, const CourseFiles& course);

// Quoted where needed. A spreadsheet would run text that starts like a formula, so such text gets a ' before it.
std::string csv_field(std::string_view text);

}  // namespace tester
