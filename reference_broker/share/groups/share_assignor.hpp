// Decides which members of a share group fetch from which partitions. Several may share one, so nobody is left idle.
#pragma once

#include <map>

#include "reference_broker/metadata/partition_id.hpp"

namespace broker {

struct AssignableTopic {
  protocol::TopicId id;
  protocol::PartitionIndex partition_count = 0;

  bool operator==(const AssignableTopic&) const = default;
};

using AssignableTopics = std::map<std::string, AssignableTopic, std::less<>>;  // by name
using ShareSubscription = std::set<std::string>;

// One set for each subscription, in their order. Every partition of a subscribed topic goes to a subscriber, and a
// member gets nothing only if none of its topics exists. Members that subscribe alike differ by at most one partition.
std::vector<PartitionIds> assign_share_partitions(const std::vector<const ShareSubscription*>& subscriptions,
                                                  const AssignableTopics& topics);

}  // namespace broker
