// The range assignor's promise, where all members subscribe to the same topics and those are of one size.
#include <fmt/format.h>

#include "tester/judge/consumer_view.hpp"

namespace tester::invariants {

Violation consumer_ranges_line_up(const Transcript& transcript, const Symbols& symbols) {
  const ConsumerView group(transcript, symbols);
  if (Violation orphan = group.find_orphan()) return orphan;
  for (const auto& [id, member] : group.members) {
    for (const ConsumerView::Partition& partition : member.assigned) {
      const auto next = member.assigned.upper_bound(partition);
      if (next != member.assigned.end() && next->first == partition.first && next->second != partition.second + 1) {
        return fmt::format("member {} has {} and {}, but not those between", id, ConsumerView::describe(partition),
                           ConsumerView::describe(*next));
      }
      for (const std::string& topic : member.topics) {
        if (member.assigned.contains({topic, partition.second})) continue;
        return fmt::format("member {} has {} but not {}", id, ConsumerView::describe(partition),
                           ConsumerView::describe({topic, partition.second}));
      }
    }
    for (const auto& [other_id, other] : group.members) {
      if (member.assigned.size() <= other.assigned.size() + member.topics.size()) continue;
      return fmt::format("member {} has two or more partitions of each topic beyond what member {} has", id, other_id);
    }
  }
  return std::nullopt;
}

}  // namespace tester::invariants
