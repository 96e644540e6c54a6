// Tests one stage: launches the broker, plays the cases and has them judged.
#pragma once

#include "tester/remote/remote_world.hpp"
#include "tester/run/live_world.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

class Attachment;

struct TestOptions {
  LaunchOptions launch;
  std::optional<BrokerAddress> bootstrap_server;  // of a broker that runs already, instead of a launch
  Seed seed = 1;
  std::size_t rounds = 1;  // a stage is played so often, on successive seeds, unless it fails
  CaseFilter cases;
  bool is_graded = false;         // so its reports are read on another machine
  bool withholds_hidden = false;  // all of a hidden case but its verdict
  // For the commands that repeat a case:
  std::string launch_arguments;      // what `test` and `run` share: " --port 9093"
  std::string test_arguments;        // " --isolate"
  std::string send_to;               // the broker's address, unless it is the usual one
  Attachment* attachment = nullptr;  // if the learner starts the broker, instead of a launch; it needs a narrator
  bool keep_going = false;  // or else a failed stage ends the run, and a case that waited in vain ends its stage

  // Only with a `bootstrap_server`.
  RemoteBroker remote_broker() const { return {bootstrap_server.value(), launch.reply_timeout}; }
};

// The caller holds the Turn, and has built the program. A stage with no case that matches is skipped.
StageResult run_stage(const Course& course, const Stage& stage, const TestOptions& options);
StageResult run_stage(const Course& course, StageCases cases, const TestOptions& options);

// A stage whose matching cases were not run, for this reason.
StageResult skipped_stage(const Course& course, const Stage& stage, const TestOptions& options,
                          const std::string& reason);

}  // namespace tester
