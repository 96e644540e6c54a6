// Deals partitions to members like cards, going round the shorter of the two lists until the longer is used up.
// It is not sticky: progress belongs to the group, so a partition that moves costs its members nothing.
#include "reference_broker/share/groups/share_assignor.hpp"

#include <algorithm>

namespace broker {

std::vector<PartitionIds> assign_share_partitions(const std::vector<const ShareSubscription*>& subscriptions,
                                                  const AssignableTopics& topics) {
  // Topics with the same subscribers form one deck, so that many small topics are spread as one large one would be.
  std::map<std::vector<std::size_t>, std::vector<PartitionId>> decks;
  for (const auto& [name, topic] : topics) {
    std::vector<std::size_t> subscribers;
    for (std::size_t member = 0; member < subscriptions.size(); ++member) {
      if (subscriptions[member]->contains(name)) subscribers.push_back(member);
    }
    if (subscribers.empty() || topic.partition_count == 0) continue;
    std::vector<PartitionId>& deck = decks[subscribers];
    for (protocol::PartitionIndex index = 0; index < topic.partition_count; ++index) deck.push_back({topic.id, index});
  }

  std::vector<PartitionIds> hands(subscriptions.size());
  for (const auto& [members, deck] : decks) {
    for (std::size_t turn = 0; turn < std::max(members.size(), deck.size()); ++turn) {
      hands[members[turn % members.size()]].insert(deck[turn % deck.size()]);
    }
  }
  return hands;
}

}  // namespace broker
