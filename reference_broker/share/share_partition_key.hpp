// Names a partition as share groups do: by its topic's id, so that a topic that is deleted and made again is another.
#pragma once

#include <set>
#include <vector>

#include "protocol/types.hpp"
#include "protocol/uuid.hpp"

namespace broker {

struct SharePartitionKey {
  protocol::TopicId topic;
  protocol::PartitionIndex index = 0;

  auto operator<=>(const SharePartitionKey&) const = default;
};

using SharePartitionSet = std::set<SharePartitionKey>;

// Messages list partitions under their topics. For keys that come in order, this finds or starts the topic's entry.
template <class WireTopic>
WireTopic& entry_for_topic(std::vector<WireTopic>& topics, const protocol::TopicId& id) {
  if (topics.empty() || topics.back().topic_id != id) topics.emplace_back().topic_id = id;
  return topics.back();
}

template <class WireTopic>
void list_by_topic(const SharePartitionSet& keys, std::vector<WireTopic>& topics) {
  for (const SharePartitionKey& key : keys) entry_for_topic(topics, key.topic).partitions.push_back(key.index);
}

template <class WireTopic>
SharePartitionSet share_partitions_in(const std::vector<WireTopic>& topics) {
  SharePartitionSet keys;
  for (const WireTopic& topic : topics) {
    for (const protocol::PartitionIndex index : topic.partitions) keys.insert({topic.topic_id, index});
  }
  return keys;
}

}  // namespace broker
