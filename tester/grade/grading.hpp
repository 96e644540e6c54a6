// What all submissions of one run of `grade` share.
#pragma once

#include <memory>

#include "tester/grade/intake/copy.hpp"
#include "tester/grade/points.hpp"
#include "tester/grade/sandbox.hpp"
#include "tester/identity/draw.hpp"
#include "tester/launch/log_directory.hpp"

namespace tester {

struct Grading {
  const Course& course;
  fs::path output;
  Points points;
  Seed seed = 0;
  Limits limits;
  Port port = usual_port;
  fs::path log_directory = usual_log_directory;
  std::unique_ptr<TemporaryDirectory> own_course;  // the copy of a --course that the tester reads
  std::unique_ptr<Sandbox> sandbox;                // null under --no-isolate
  bool as_nobody = false;                          // in place of a sandbox
  bool shows_hidden = false;
  std::vector<std::string> test_arguments;  // passed on to `brokerlab test`
  std::string surroundings;                 // what else a verdict may depend on, such as PATH

  fs::path folder_of(const std::string& name) const { return output / "submissions" / name; }

  // For one submission's files. The other half of the disk is for its build and its broker.
  Allowance allowance() const { return {max_submission_files, limits.disk_mb / 2, limits.time}; }

  static constexpr std::size_t max_submission_files = 50'000;
};

}  // namespace tester
