// Undoes, in a project's copy, what its way to the teacher has done to it.
#pragma once

#include "tester/course/course_files.hpp"

namespace tester {

// Gives scripts their run bit and Unix line endings, and removes programs that were built for another system, which
// make would take for up to date. Gives a sentence for each kind of change that the student should know of.
std::string mend_files(const fs::path& project);

// An upload easily loses .codecrafters/, since file managers hide it. Where your_program.sh needs that folder, this
// puts in the starter's, and gives a sentence that says so. Throws Unclear if no starter fits.
std::string restore_launch_scripts(const fs::path& project, const CourseFiles& course);

}  // namespace tester
