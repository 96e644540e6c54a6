// Has the reference broker answer a case in Kafka's place.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/identity/draw.hpp"

namespace tester {

// The reference broker could not play the case to its end, which says nothing about the broker under test.
struct UnplayableCase : RigError {
  using RigError::RigError;
};

// Plays each case on a launch of brokerlab-broker of its own, and makes the replies its fixture, through the same rules
// as a recording's. Throws RigError if that program does not start.
void answer_by_reference(const CourseFiles& course, StageCases& stage, Seed seed);

}  // namespace tester
