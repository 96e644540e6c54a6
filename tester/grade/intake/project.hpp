// From what was handed in to the one project that is graded.
#pragma once

#include "tester/course/course_files.hpp"
#include "tester/grade/intake/handed_in.hpp"
#include "tester/json.hpp"

namespace tester {

struct Project {
  fs::path directory;    // a copy. If no project was found it holds what there was, and cannot start
  std::string checksum;  // of its files
  Json source;           // the commit, if it came by git
  std::string story;     // lines on where it was found and what was mended
  std::string doubt;     // a sentence on why it may not be what its author ran; a 0 is then no grade
};

// Copies and unpacks the submission into `scratch`, finds the project in it, and mends that. A URL must have been
// fetched into `output`. Throws TooLarge and Unclear.
Project take_in(const Submission& submission, const fs::path& scratch, const fs::path& output, Allowance allowance,
                const CourseFiles& course);

}  // namespace tester
