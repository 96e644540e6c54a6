// Which stages `record` works on: only those that the course's folder has cases for.
#pragma once

#include "tester/course/course.hpp"

namespace tester {

// Those of these stages and extensions, or all if none is named. Throws RigError.
std::vector<const Stage*> stages_to_record(const Course& course, const std::vector<std::string>& stage_slugs,
                                           const std::vector<std::string>& extension_slugs);

}  // namespace tester
