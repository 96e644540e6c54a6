// Whether this machine can build and run a starter, by what starters/toolchains.yml says that it needs.
#pragma once

#include "tester/course/course_files.hpp"

namespace tester {

// What is missing or too old, and where to get it. Empty if nothing is.
std::string missing_toolchain(const CourseFiles& course, const std::string& language);

}  // namespace tester
