// Derives a stage's fixtures from its recording. It needs no Kafka.
#pragma once

#include <functional>

#include "tester/identity/symbols.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

// Both are by the name of the case.
using Fixtures = std::map<std::string, Json>;
using Transcripts = std::map<std::string, Transcript>;

struct Derived {
  std::map<std::string, std::string> fixtures;  // the text of each case's JSON, by case
  Transcripts transcripts;
};

// Plays every case against the recording in `folder`, which was made under `seed`, and calls back after each judged
// step. Throws RigError if it is not a recording of these cases.
using OnRecordedStep = std::function<void(const Step&, Transcript&, Symbols&)>;
Transcripts replay_stage(const StageCases& stage, const fs::path& folder, Seed seed, const OnRecordedStep& on_step);

// What Kafka did in that recording. `kafka` is the version that it was made from.
Fixtures describe_recording(const StageCases& stage, const fs::path& folder, Seed seed, const std::string& kafka);

// Also throws RigError if Kafka's own replies would fail against what was derived from them.
Derived derive_fixtures(const StageCases& stage, const fs::path& folder, const std::string& kafka);

// Throws RigError unless the cases in the folder of --course are recorded as they now stand. A right broker would fail
// them.
void require_recorded(const Course& course, const Stage& stage);

}  // namespace tester
