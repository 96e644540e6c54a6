// No record is held twice at once or delivered after it is finished, and its count grows by one each time.
#include "tester/judge/share_ledger.hpp"

namespace tester::invariants {

Violation share_deliveries(const Transcript& transcript, const Symbols& /*symbols*/) {
  return ShareLedger().follow(transcript);
}

}  // namespace tester::invariants
