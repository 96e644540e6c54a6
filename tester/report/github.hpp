// What GitHub Actions shows of a run: an annotation for each failed stage, and a summary on the run's page.
#pragma once

#include "tester/transcript/result.hpp"

namespace tester {

std::string github_annotations(const RunResult& run);
std::string github_summary(const RunResult& run);

// Under GitHub Actions, the runner obeys commands that it finds in a step's output, and a broker's output is shown
// there. While one of these lives it does not. Elsewhere it does nothing.
class GithubSession {
 public:
  GithubSession();
  ~GithubSession() { resume_commands(); }
  GithubSession(const GithubSession&) = delete;
  GithubSession& operator=(const GithubSession&) = delete;

  void report(const RunResult& run);

 private:
  void resume_commands();

  std::string token_;  // empty unless commands are stopped
};

}  // namespace tester
