// A share member's epoch never falls.
#include <fmt/format.h>

#include "tester/judge/invariant.hpp"

namespace tester::invariants {

Violation share_epoch_grows(const Transcript& transcript, const Symbols& /*symbols*/) {
  const Event& event = transcript.back();
  const int sent = event.request->body["MemberEpoch"];
  const int given = event.reply.body["MemberEpoch"];
  if (event.reply.body["ErrorCode"] != 0 || given >= sent) return std::nullopt;
  return fmt::format("the member's epoch fell from {} to {}", sent, given);
}

}  // namespace tester::invariants
