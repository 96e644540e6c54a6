// A submission is built and tested in a copy, so its own directory is only read.
#pragma once

#include "tester/grade/submission.hpp"

namespace tester {

// Copies regular files, folders and links (as links), and gives a checksum of them all. Throws std::runtime_error, in
// words for the student, if they are too many or too large.
std::string copy_submission(const fs::path& from, const fs::path& to, const Grading& grading);

}  // namespace tester
