// The two bubblewrap sandboxes around a submission. docs/grading.md says what they stop.
//
// The outer one holds the tester: it has no network, sees only the system's directories, and has a /tmp of limited
// size. The inner one holds the submission's build and broker: it shares that network and /tmp, and sees neither the
// tester's program, which holds the fixtures, nor its processes, nor its reports.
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

  // `exposed` are further directories to show, read-only; `hidden` are never shown, wherever they lie. Throws
  // RigError, saying what to do, if a sandbox cannot be made here.
  Sandbox(Limits limits, std::vector<fs::path> exposed, std::vector<fs::path> hidden);

  // The command that runs `brokerlab` with these arguments on a copy of `staging`/submission, and lets it write
  // `staging`/reports.
  std::vector<std::string> command(const fs::path& staging, const std::vector<std::string>& arguments) const;

 private:
  std::vector<std::string> outer(const fs::path& staging) const;
  std::string inner() const;

  Limits limits_;
  std::vector<fs::path> exposed_;
  std::vector<fs::path> hidden_;
  fs::path bubblewrap_;
  TemporaryDirectory program_copy_;
};

}  // namespace tester
