// A run as one page that needs no other file: its stages, each case as a sequence diagram, and every byte.
#pragma once

#include "tester/course/course_files.hpp"
#include "tester/run/result.hpp"

namespace tester {

// A failed case always has its bytes. Passed cases have theirs until these have taken this much of the page.
constexpr std::size_t max_passed_report_bytes = std::size_t{12} << 20U;

// `files` has the page's styles and scripts.
std::string html_report(const RunResult& run, const CourseFiles& files = CourseFiles());

}  // namespace tester
