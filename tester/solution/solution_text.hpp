// What `brokerlab solution` prints: as much of a stage's diff as a learner will read, and the names of the rest.
#pragma once

#include "tester/solution/broker_source.hpp"
#include "tester/terminal.hpp"

namespace tester {

constexpr std::size_t max_solution_lines = 300;

// The heart of the change comes first, then the changed files, then the other new ones. Each is shown if it fits.
std::string solution_text(const Course& course, const BrokerSource& source, const Stage& stage, const Paint& paint);

}  // namespace tester
