// Names the cause of a failure, where there is evidence for one. It never guesses: a repair is named only if the
// repaired reply passes the judge, and a behaviour only if the transcript shows it.
#pragma once

#include <functional>

#include "tester/identity/symbols.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

struct Evidence {
  const Transcript& transcript;  // its last event failed
  const Mismatch& mismatch;
  const Step& step;
  const Symbols& symbols;
  fs::path log_directory;  // empty if the broker's disk is out of sight

  // Whether the judge would have passed the step, had the broker sent this frame.
  std::function<bool(const Bytes&)> would_pass;

  const Event& event() const { return transcript.back(); }
  std::span<const Event> earlier() const { return std::span(transcript).first(transcript.size() - 1); }
  const Step& step_of(const Event& event) const { return symbols.owner().steps.at(event.step - 1); }
};

struct Diagnosis {
  std::string cause;  // empty without evidence
  std::optional<Repair> repair;
  bool explains_delay = false;
};

// Tries the parts below, in their order.
Diagnosis diagnose(const Evidence& evidence);

std::string diagnose_disk(const Evidence& evidence);
std::string diagnose_stream(const Evidence& evidence);
Diagnosis diagnose_framing(const Evidence& evidence);
std::string diagnose_waiting(const Evidence& evidence);

// These three are asked only about a reply that decodes, and has a field that differs from Kafka's.
std::string diagnose_partition(const Evidence& evidence);
std::string diagnose_commits(const Evidence& evidence);
std::string diagnose_sessions(const Evidence& evidence);

Diagnosis diagnose_layout(const Evidence& evidence);

// `found` and `kafkas` are log bytes: a file's, or those of a Records field.
std::string diagnose_batches(ByteView found, ByteView kafkas);

// For a partition that lacks records: whether one that was acknowledged has not reached the disk.
std::string unwritten_batch(const Evidence& evidence, const std::string& topic, std::int64_t partition);

}  // namespace tester
