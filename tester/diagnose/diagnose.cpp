#include "tester/diagnose/diagnose.hpp"

namespace tester {

std::string diagnose(const Evidence& evidence) {
  if (evidence.event().action == Action::disk) return diagnose_disk(evidence);
  for (const auto part : {diagnose_framing, diagnose_behaviour, diagnose_layout}) {
    if (std::string cause = part(evidence); !cause.empty()) return cause;
  }
  return "";
}

}  // namespace tester
