// Whether this machine can build and run a starter, by what starters/toolchains.yml says that it needs.
#pragma once

#include <functional>

#include "tester/course/course_files.hpp"

namespace tester {

// That file describes the fields.
struct Toolchain {
  std::string language;
  std::string sources;
  std::vector<std::string> programs;
  std::string check;
  std::string needs;
  std::string from;

  // "cargo is not on the PATH". Empty if nothing is missing or too old. `shell` makes the words that run a command.
  using Shell = std::function<std::vector<std::string>(const std::string& command)>;
  std::string lack(const Shell& shell) const;
};

std::vector<Toolchain> starter_toolchains(const CourseFiles& course);

// One that needs nothing, if the language has no starter.
Toolchain toolchain_of(const CourseFiles& course, const std::string& language);

// What is missing or too old, and where to get it. Empty if nothing is.
std::string missing_toolchain(const CourseFiles& course, const std::string& language);

}  // namespace tester
