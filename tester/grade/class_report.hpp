// Writes the class's tables and its page, and tells what is left for the teacher to do.
#pragma once

#include "tester/course/course_files.hpp"

namespace tester {

// All its text is printable, and on one line.
struct ClassSummary {
  struct OpenRow {
    std::string name;
    std::string reason;
  };

  std::size_t submissions = 0;
  bool has_gradebook = false;
  std::vector<OpenRow> attention;    // rows with no grade, or whose student is in doubt
  std::vector<std::string> missing;  // students from whom nothing came
};

// Writes grades.csv and index.html into `output`, from the submissions graded there, and gradebook.csv if it keeps a
// roster and is no shard. Throws RigError if they were not all graded for the same stages and points.
ClassSummary write_class_reports(const fs::path& output, const CourseFiles& course);

// For the start of a run, so that no table of an earlier one is taken for its result.
void withdraw_class_reports(const fs::path& output, const CourseFiles& course);

}  // namespace tester
