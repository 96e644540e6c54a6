// The class by stage, as a CSV and as a page.
#pragma once

#include "tester/course/course_files.hpp"

namespace tester {

// Writes grades.csv and index.html into `output`, from the submissions graded there, and gives their number.
// Throws RigError if they were not all graded for the same stages and points.
std::size_t write_class_reports(const fs::path& output, const CourseFiles& course);

// Quoted where needed. A spreadsheet would run text that starts like a formula, so such text gets a ' before it.
std::string csv_field(std::string_view text);

}  // namespace tester
