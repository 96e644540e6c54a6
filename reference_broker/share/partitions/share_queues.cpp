// Keeps share partitions by group and partition.
#include "reference_broker/share/partitions/share_queues.hpp"

namespace broker {

ShareQueue* ShareQueues::find(std::string_view group_id, const PartitionId& key) {
  const auto group = by_group_.find(group_id);
  if (group == by_group_.end()) return nullptr;
  const auto found = group->second.find(key);
  return found == group->second.end() ? nullptr : &found->second;
}

ShareQueue& ShareQueues::put(const std::string& group_id, const PartitionId& key, SharePartition state) {
  ShareQueue& queue = by_group_[group_id][key];
  queue.group_id = group_id;
  queue.key = key;
  queue.state = std::move(state);
  return queue;
}

// stage: share-close
void ShareQueues::erase(std::string_view group_id, const PartitionId& key) {
  const auto group = by_group_.find(group_id);
  if (group == by_group_.end()) return;
  group->second.erase(key);
  if (group->second.empty()) by_group_.erase(group);
}

// stage: share-close
void ShareQueues::erase_all_but(std::string_view group_id, const PartitionIds& kept) {
  const auto group = by_group_.find(group_id);
  if (group == by_group_.end()) return;
  std::erase_if(group->second, [&kept](const auto& entry) { return !kept.contains(entry.first); });
  if (group->second.empty()) by_group_.erase(group);
}

}  // namespace broker
