// Derives a stage's fixtures from its recording. It needs no Kafka.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/run/transcript.hpp"

namespace tester {

struct Derived {
  std::map<std::string, std::string> fixtures;  // the text of each case's JSON, by case
  std::map<std::string, Transcript> transcripts;
};

// `folder` holds the capture and Kafka's files. Throws RigError if they are not a recording of these cases, or if
// Kafka's own replies would fail against what was derived from them.
Derived derive_fixtures(const Course& course, const StageCases& stage, const fs::path& folder);

}  // namespace tester
