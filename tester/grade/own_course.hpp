// What grading needs of a teacher's own course.
#pragma once

#include "tester/course/course.hpp"

namespace tester {

// Of all in the teacher's folder that the stage's verdict depends on. Empty if that is nothing.
std::string checksum_of_own_files(const Course& course, const Stage& stage);

// Copies what the tester reads, and not the submissions or the grades that may lie in the same folder. Each
// submission then meets the same course, also if the teacher edits it meanwhile.
void copy_own_course(const CourseFiles& course, const fs::path& to);

}  // namespace tester
