// Assignments are disjoint at every moment, also in the middle of a hand-over.
#include <fmt/format.h>

#include "tester/judge/consumer_view.hpp"

namespace tester::invariants {

Violation consumer_partitions_have_one_owner(const Transcript& transcript, const Symbols& symbols) {
  const ConsumerView group(transcript, symbols);
  std::map<ConsumerView::Partition, std::string> holders;
  for (const auto& [id, member] : group.members) {
    for (const ConsumerView::Partition& partition : member.held) {
      const std::string what = ConsumerView::describe(partition);
      if (!group.exists(partition)) return fmt::format("member {} was given {}, which does not exist", id, what);
      if (member.assigned.contains(partition) && !member.topics.contains(partition.first)) {
        return fmt::format("member {} was given {}, to which it does not subscribe", id, what);
      }
      if (const auto [other, is_first] = holders.emplace(partition, id); !is_first) {
        return fmt::format(
            "members {} and {} both hold {}; it is free only once its owner's TopicPartitions leaves it out",
            other->second, id, what);
      }
    }
  }
  return std::nullopt;
}

}  // namespace tester::invariants
