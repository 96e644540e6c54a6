// Names the cause of a failure, where there is evidence for one. It never guesses: a repair is named only if the
// repaired reply passes the judge, and a behaviour only if the transcript shows it.
#pragma once

#include <functional>

#include "tester/run/result.hpp"

namespace tester {

struct Evidence {
  const Transcript& transcript;  // its last event failed
  const Mismatch& mismatch;
  const Step& step;
  fs::path log_directory;  // empty if the broker's disk is out of sight

  // Whether the judge would have passed the step, had the broker sent this frame.
  std::function<bool(const Bytes&)> would_pass;

  const Event& event() const { return transcript.back(); }
};

struct Diagnosis {
  std::string cause;  // empty without evidence
  std::optional<Repair> repair;
};

// Tries the parts below, in their order.
Diagnosis diagnose(const Evidence& evidence);

std::string diagnose_disk(const Evidence& evidence);
Diagnosis diagnose_framing(const Evidence& evidence);
std::string diagnose_behaviour(const Evidence& evidence);
Diagnosis diagnose_layout(const Evidence& evidence);

// `found` and `kafkas` are log bytes: a file's, or those of a Records field.
std::string diagnose_batches(ByteView found, ByteView kafkas);

}  // namespace tester
