// Plays walks and storms, each time under a new seed, until one fails or the time is up.
#pragma once

#include "tester/explore/walker.hpp"

namespace tester {

// A theme of walks, or a case of the course that has a storm.
struct Trail {
  const Stage* stage = nullptr;
  std::string name;
  std::optional<walk::Theme> theme;  // empty for a storm
  StageCases storm;                  // its stage, with that case alone

  std::size_t rounds = 0;
  std::size_t requests = 0;  // of its walks
  std::chrono::duration<double> spent{};
  Seed seed = 0;    // of the last round
  CaseResult last;  // likewise
};

// Those that need no more than the syllabus teaches, and whose names match. Throws RigError if there is none.
std::vector<Trail> find_trails(const Course& course, const walk::Syllabus& syllabus, const std::string& name_glob);

struct ExploreListener {
  OnProgress on_progress;
  std::function<void(const Trail&)> on_failure;
  std::function<void(const std::string&)> on_set_aside;  // a round that gave no verdict, and why
};

// The caller holds the Turn, and has built the program. Round n of each trail has the run's seed plus n. After Ctrl-C
// it returns, so call throw_if_interrupted once the results are saved.
void explore(const Course& course, const Walker& walker, const RunOptions& options, std::chrono::seconds time,
             std::vector<Trail>& trails, const ExploreListener& listener);

// "12 walks, 1843 requests", or "5 runs".
std::string rounds_text(const Trail& trail);

// With a case for each trail, which is its last round.
std::vector<StageResult> results_of(const std::vector<Trail>& trails);

}  // namespace tester
