// Fills the generated blocks of a lesson. docs/lessons.md lists them.
#pragma once

#include "tester/record/derive.hpp"

namespace tester {

// Throws RigError for a block that names no case, step, file or schema.
std::string with_blocks_filled(const std::string& lesson, const Course& course, const StageCases& stage,
                               const Derived& derived);

}  // namespace tester
