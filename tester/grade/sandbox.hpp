// The two bubblewrap sandboxes around a submission. docs/grading.md says what they stop.
//
// The outer one holds the tester: it has no network, sees only the system's directories, and has a /tmp of limited
// size. The inner one holds the submission's build and broker: it shares that network and /tmp, and sees neither the
// tester's program, which holds the fixtures, nor a teacher's course, nor the tester's processes and reports.
#pragma once

#include <chrono>
#include <vector>

#include "tester/files.hpp"

namespace tester {

struct Limits {
  std::chrono::seconds time{900};
  std::int64_t memory_mb = 2048;
  std::int64_t processes = 512;  // threads count too
  std::int64_t disk_mb = 1024;
};

class Sandbox {
 public:
  // Where the tester finds these inside.
  static constexpr const char* submission_inside = "/tmp/submission";
  static constexpr const char* reports_inside = "/grader/reports";
  static constexpr const char* course_inside = "/grader/course";

  // `exposed` are further directories to show, read-only; `hidden` are never shown, wherever they lie. Only the tester
  // sees `own_course`, which may be empty. Throws RigError, saying what to do, if a sandbox cannot be made here.
  Sandbox(Limits limits, std::vector<fs::path> exposed, std::vector<fs::path> hidden, fs::path own_course);

  // The command that runs `brokerlab` with these arguments on a copy of `staging`/submission, and lets it write
  // `staging`/reports.
  std::vector<std::string> command(const fs::path& staging, const std::vector<std::string>& arguments) const;

  // What to put before a command to run it in an outer sandbox that holds no submission.
  std::vector<std::string> empty_sandbox(const fs::path& staging) const;

 private:
  std::vector<std::string> outer(const fs::path& staging) const;
  std::string inner() const;

  Limits limits_;
  std::vector<fs::path> exposed_;
  std::vector<fs::path> hidden_;
  fs::path own_course_;
  fs::path bubblewrap_;
  TemporaryDirectory program_copy_;
};

}  // namespace tester
