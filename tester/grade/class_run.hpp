// Grades the submissions of one run, several at a time.
#pragma once

#include <map>

#include "tester/grade/grading.hpp"
#include "tester/grade/intake/handed_in.hpp"

namespace tester {

// The names by the roster, for the submissions whose author is certain. The keys are printable.
using Students = std::map<std::string, std::string>;

// Each step takes out the submissions that it has settled, so that Ctrl-C leaves those that were not reached.
using Pending = std::list<Submission>;

// Fetches all repositories before any is graded, so that the last student has no more time than the first. One that
// cannot be fetched gets a row that says why.
void fetch_repositories(const Grading& grading, Pending& pending, bool again);

void grade_all(const Grading& grading, Pending& pending, const Students& students, std::size_t jobs);

// Gives each a row without points, unless it has a grade that still holds.
void note_unreached(const Grading& grading, const Pending& pending);

}  // namespace tester
