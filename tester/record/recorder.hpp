// Runs a stage's cases against Kafka while libpcap listens.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/identity/draw.hpp"
#include "tester/record/kafka.hpp"

namespace tester {

// Why a case could not be recorded.
struct Obstacle {
  std::string reason;  // one line
  std::string detail;  // such as Kafka's log; may be empty
};

struct RecordingOptions {
  Seed seed = recording_seed;
  fs::path prepared;        // a folder with the metadata log to start on; if empty, Kafka prepares a new one
  bool keep_going = false;  // a case that cannot be recorded is left out, where it would end the recording
};

// A new capture with Kafka's files, in a temporary folder. Nothing is judged.
class Recording {
 public:
  // Throws RigError.
  Recording(const Kafka& kafka, StageCases stage, const RecordingOptions& options = {});

  // Laid out as a stage's folder of fixtures.
  fs::path folder() const { return root_ / stage_.stage->fixture_folder(); }

  // Without the cases that were left out.
  const StageCases& stage() const { return stage_; }
  const std::map<std::string, Obstacle>& left_out() const { return left_out_; }

 private:
  TemporaryDirectory root_;
  StageCases stage_;
  std::map<std::string, Obstacle> left_out_;
};

// Throws RigError, saying how to get it.
void require_right_to_capture();

}  // namespace tester
