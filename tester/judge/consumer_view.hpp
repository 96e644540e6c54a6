// A consumer group (KIP-848) as its members see it, rebuilt from a case's heartbeats. The case has one such group,
// whose members subscribe by name to seeded topics.
#pragma once

#include "tester/judge/invariant.hpp"

namespace tester {

struct ConsumerView {
  using Partition = std::pair<std::string, std::int32_t>;  // a topic's name, or an id that no topic has

  struct Member {
    std::set<std::string> topics;
    std::set<Partition> assigned;  // by the last reply that had an assignment
    std::set<Partition> held;      // those, and earlier ones that it has not reported given up
  };

  ConsumerView(const Transcript& transcript, const Symbols& symbols);

  bool exists(const Partition& partition) const;

  // Names a partition that has a subscriber but no owner.
  Violation find_orphan() const;

  static std::string describe(const Partition& partition);

  std::map<std::string, std::int32_t> partition_counts;
  std::map<std::string, Member> members;
};

}  // namespace tester
