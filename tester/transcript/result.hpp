// The verdicts of a run, from which every report is written.
#pragma once

#include "tester/identity/draw.hpp"
#include "tester/transcript/broken_promise.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

enum class Status { passed, failed, skipped };

constexpr std::string_view name_of(Status status) {
  return status == Status::passed ? "passed" : status == Status::failed ? "failed" : "skipped";
}

// The broker's reply with its mistake undone, which the judge passes.
struct Repair {
  Bytes frame;
  std::size_t position = 0;  // of the mistake's first occurrence; up to there, only the size may differ
  bool is_removal = false;   // of bytes that belong to no field
};

// The first way in which a step's outcome differs from Kafka's. It is about the transcript's last event.
struct Mismatch {
  std::string message;
  std::string path;                     // of the field in the broker's reply, where the message is about one
  std::string kafka_path;               // of the same field in Kafka's reply, whose arrays may be in another order
  std::string file;                     // of a `disk` step, where the message is about one
  std::optional<std::size_t> position;  // of the first wrong byte in that file, or in the field at `path`
  std::optional<Repair> repair;         // found by the diagnosis
  bool is_delay_explained = false;      // by the diagnosis, which then holds although the attempt stalled
};

// Text here may come from the broker under test: escape it wherever it is shown.
struct CaseResult {
  std::string name;
  std::string shows;
  std::string given;  // what the broker started with: topics, records and settings
  Status status = Status::skipped;
  std::string message;  // why it failed or was skipped
  Transcript transcript;
  std::optional<Mismatch> mismatch;        // empty if it failed in another way, such as a broker that never listened
  std::string diagnosis;                   // the cause in words, where there is evidence for one
  std::string broker_output;               // its end
  std::string again;                       // the command that repeats this case
  std::string file;                        // that holds the case, if it is a walk and no stage does
  std::vector<std::string> by_hand;        // the commands that start the broker so, and send the failing request
  std::vector<std::string> void_attempts;  // how each of them stalled
  bool is_undecided = false;               // skipped, because the machine kept stalling
  std::optional<BrokenPromise> broken_promise;  // if its storm failed
};

struct StageResult {
  std::string slug;
  std::string name;
  Status status = Status::skipped;
  double seconds = 0;
  std::vector<CaseResult> cases;
  std::size_t rounds = 1;  // how often --repeat played it. The cases are those of the last round

  Seed last_seed(Seed of_the_run) const { return of_the_run + rounds - 1; }
  std::size_t count(Status wanted) const { return std::ranges::count(cases, wanted, &CaseResult::status); }

  // Such a stage has not passed, and is skipped unless another case failed.
  bool has_undecided_case() const { return std::ranges::any_of(cases, &CaseResult::is_undecided); }
};

struct RunResult {
  Seed seed = 0;
  std::string kafka;
  std::vector<StageResult> stages;

  std::size_t count(Status status) const { return std::ranges::count(stages, status, &StageResult::status); }
  bool has_undecided_case() const { return std::ranges::any_of(stages, &StageResult::has_undecided_case); }
};

}  // namespace tester
