// A submission's report.html: whose it is and what it earned, above the tester's own report on each stage.
#pragma once

#include "tester/course/course.hpp"
#include "tester/grade/stage_reports.hpp"

namespace tester {

// `grade` is what grade.json holds.
std::string student_page(const Json& grade, const std::vector<const StageReport*>& stages, const Course& course);

}  // namespace tester
