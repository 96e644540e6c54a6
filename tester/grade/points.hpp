// What each stage is worth. Only the stages that are listed are graded.
#pragma once

#include "tester/course/course.hpp"

namespace tester {

// Points that are given if all these cases pass. They have the names that a student sees.
struct Credit {
  std::vector<std::string> cases;
  double points = 0;
};

struct StagePoints {
  std::string slug;
  double points = 0;
  std::vector<Credit> credits;  // which add up to the points; none if the stage gives all or nothing
  bool has_public_cases = true;
  bool has_hidden_cases = false;
  std::string own_files;  // a checksum of what a teacher's course gives this stage, or empty

  // For a stage that has failed.
  double credit_for(const std::vector<std::string>& passed_cases) const;

  // Differs wherever credit_for can. Empty if there are no credits.
  std::string credits_checksum() const;
};

// In the course's order.
using Points = std::vector<StagePoints>;

// docs/grading.md describes the file. With none, every stage is worth 1. With `show_hidden`, hidden cases count as
// public. Throws RigError, naming the line, or a case of the teacher's that is not recorded.
Points read_points(const Course& course, const fs::path& file, bool show_hidden);

}  // namespace tester
