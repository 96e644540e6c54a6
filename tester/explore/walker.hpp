// Plays walks on the broker under test beside the reference broker, and shrinks and saves those that fail.
#pragma once

#include "tester/run/course_runner.hpp"
#include "tester/walk/shrink.hpp"

namespace tester {

struct WalkOptions {
  std::size_t steps = 0;
  fs::path save_to;
  std::string selectors;  // for the command that repeats a walk: " --through segments"
};

// What is going on just now, in a line.
using OnProgress = std::function<void(const std::string&)>;

class Walker {
 public:
  // All of these must outlive it.
  Walker(const Course& course, const walk::Syllabus& syllabus, const RunOptions& run, const WalkOptions& options)
      : course_(course), syllabus_(syllabus), run_(run), options_(options) {}

  // A failure comes back shrunk and saved. Throws UnplayableCase.
  CaseResult walk(const walk::Theme& theme, Seed seed, const OnProgress& on_progress) const;

  // Of any cases.yml. The first finds its mistakes before anything is built. Both throw RigError.
  StageCases load(const fs::path& file) const;
  StageResult replay(StageCases cases, const fs::path& file) const;

 private:
  // With `patience`, no reply is waited for longer than that.
  CaseResult play(const walk::WrittenWalk& written, Seed seed, std::optional<Millis> patience = {}) const;
  walk::FailedPlan shrunk(walk::FailedPlan failed, const CaseResult& result, Seed seed,
                          const OnProgress& on_progress) const;
  void save(const walk::WrittenWalk& written, Seed seed, CaseResult& result) const;
  void point_to_file(const fs::path& file, Seed seed, CaseResult& result) const;

  const Course& course_;
  const walk::Syllabus& syllabus_;
  const RunOptions& run_;
  const WalkOptions& options_;
};

}  // namespace tester
