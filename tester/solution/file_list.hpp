// A stage's files.txt: what the stage does to the reference broker, and which files it brings in and drops.
#pragma once

#include "tester/course/course.hpp"

namespace tester {

struct FileList {
  std::vector<std::string> summary;  // its `# ` lines
  std::vector<std::string> heart;    // the paths before its first blank line.
  std::vector<std::string> paths;    // all of them, in order
  std::vector<std::string> dropped;  // its `-path` lines
};

// Empty for a stage that adds nothing to the broker: a hardening stage, or a teacher's.
FileList file_list_of(const Course& course, const Stage& stage);

}  // namespace tester
