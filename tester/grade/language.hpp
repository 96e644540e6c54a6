// Which starter a project has grown from, and whether the machine can build it.
#pragma once

#include "tester/workspace/toolchain.hpp"

namespace tester {

// The starter in whose language most of its sources are written. Empty if there is none.
std::string language_of(const fs::path& project, const CourseFiles& course);

// Empty if it is missing, or is a link, which could lead to anybody's file.
std::string script_in(const fs::path& project, const std::string& name);

std::string without_comments(const std::string& script);

// Whether its scripts call the starter's programs as the machine has them, and do not set up a toolchain of their own.
bool relies_on_toolchain(const fs::path& project, const Toolchain& toolchain);

}  // namespace tester
