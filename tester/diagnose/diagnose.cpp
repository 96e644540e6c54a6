#include "tester/diagnose/diagnose.hpp"

namespace tester {

Diagnosis diagnose(const Evidence& evidence) {
  if (evidence.event().action == Action::disk) return {diagnose_disk(evidence)};
  if (Diagnosis found = diagnose_framing(evidence); !found.cause.empty()) return found;
  if (std::string cause = diagnose_behaviour(evidence); !cause.empty()) return {cause};
  return diagnose_layout(evidence);
}

}  // namespace tester
