// Keeps share partitions by group and partition.
#include "reference_broker/share/share_queues.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/file.hpp"

namespace broker {

ShareQueues::ShareQueues(ShareCoordinator& coordinator, Topics& topics) : configs_(coordinator.configs) {
  coordinator.on_deleted.emplace_back(
      [this](const ShareGroup& group) { erase_if(group.id(), [](const PartitionId&) { return true; }); });
  topics.on_deleted.emplace_back([this, &coordinator](const Topic& topic) {
    coordinator.for_each_group([&](const ShareGroup& group) {
      erase_if(group.id(), [&](const PartitionId& key) { return key.topic == topic.id; });
    });
  });
}

ShareQueue* ShareQueues::find(std::string_view group_id, const PartitionId& key) {
  const auto group = by_group_.find(group_id);
  if (group == by_group_.end()) return nullptr;
  const auto found = group->second.find(key);
  return found == group->second.end() ? nullptr : &found->second;
}

ShareQueue& ShareQueues::put(const std::string& group_id, const PartitionId& key, SharePartition records) {
  if (ShareQueue* old = find(group_id, key)) {
    for (const auto& hook : on_replacing) hook(*old);
    old->records = std::move(records);
    return *old;
  }
  return by_group_[group_id].emplace(key, ShareQueue{group_id, key, std::move(records)}).first->second;
}

void ShareQueues::erase(std::string_view group_id, const PartitionId& key) {
  const ShareQueue* queue = find(group_id, key);
  if (queue == nullptr) return;
  for (const auto& hook : on_erasing) hook(*queue);
  const auto group = by_group_.find(group_id);
  group->second.erase(key);
  if (group->second.empty()) by_group_.erase(group);
}

void ShareQueues::erase_if(std::string_view group_id, const std::function<bool(const PartitionId&)>& doomed) {
  const auto group = by_group_.find(group_id);
  if (group == by_group_.end()) return;
  std::vector<PartitionId> keys;
  for (const auto& [key, queue] : group->second) {
    if (doomed(key)) keys.push_back(key);
  }
  for (const PartitionId& key : keys) erase(group_id, key);
}

void ShareQueues::announce(ShareQueue& queue) const {
  const std::vector<RecordRun> changes = queue.records.take_changes();
  for (const auto& hook : on_changed) hook(queue, changes);
}

void ShareQueues::try_to_announce(ShareQueue& queue) const {
  try {
    announce(queue);
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
  }
}

}  // namespace broker
