// Reads the `steps` of a case.
#pragma once

#include "tester/course/step.hpp"

namespace tester {

// One for each entry of the list, even for one with a mistake.
std::vector<Step> read_steps(const YamlNode& list, const Where& where, const Course& course, const Stage& stage);

}  // namespace tester
