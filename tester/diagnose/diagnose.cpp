#include "tester/diagnose/diagnose.hpp"

namespace tester {

Diagnosis diagnose(const Evidence& evidence) {
  const Event& event = evidence.event();
  if (event.action == Action::disk) return {diagnose_disk(evidence)};
  if (event.request->schema == nullptr) return {};
  if (std::string cause = diagnose_stream(evidence); !cause.empty()) return {cause};
  if (Diagnosis found = diagnose_framing(evidence); !found.cause.empty()) return found;
  if (std::string cause = diagnose_waiting(evidence); !cause.empty()) return {.cause = cause, .explains_delay = true};
  if (event.is_reply_to(event.request->api()) && !event.kafka_reply.empty() && !evidence.mismatch.path.empty()) {
    for (const auto part : {diagnose_partition, diagnose_commits, diagnose_sessions}) {
      if (std::string cause = part(evidence); !cause.empty()) return {cause};
    }
  }
  return diagnose_layout(evidence);
}

}  // namespace tester
