// Once every member has caught up, the assignment is complete and balanced.
#include <fmt/format.h>

#include "tester/judge/consumer_view.hpp"

namespace tester::invariants {

Violation consumer_assignment_is_even(const Transcript& transcript, const Symbols& symbols) {
  const ConsumerView group(transcript, symbols);
  if (Violation orphan = group.find_orphan()) return orphan;
  for (const auto& [giver_id, giver] : group.members) {
    for (const auto& [taker_id, taker] : group.members) {
      if (giver.assigned.size() < taker.assigned.size() + 2) continue;
      for (const ConsumerView::Partition& partition : giver.assigned) {
        if (!taker.topics.contains(partition.first)) continue;
        return fmt::format("member {} has {} partitions and member {} only {}, although it could take {}", giver_id,
                           giver.assigned.size(), taker_id, taker.assigned.size(), ConsumerView::describe(partition));
      }
    }
  }
  return std::nullopt;
}

}  // namespace tester::invariants
