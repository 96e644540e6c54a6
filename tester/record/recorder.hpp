// Runs a stage's cases against Kafka while libpcap listens.
#pragma once

#include "tester/course/cases.hpp"

namespace tester {

// Makes sure that Kafka is in the cache and can run. Throws RigError, saying what to install.
void fetch_kafka(const fs::path& checkout);

// Writes the capture and Kafka's files into the stage's fixture folder below `root`, which is laid out as a
// checkout. Nothing is judged. Throws RigError.
void record_stage(const Course& course, const StageCases& stage, const fs::path& root);

}  // namespace tester
