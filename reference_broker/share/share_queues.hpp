// Every share partition of every group. Whoever changes one announces it here, and so timers are set, waiting fetches
// woken and state stored without the state machine knowing of any of them.
#pragma once

#include "reference_broker/share/share_coordinator.hpp"
#include "reference_broker/share/share_partition.hpp"

namespace broker {

// A share partition with its name. It stays at one address until it is erased.
struct ShareQueue {
  std::string group_id;
  PartitionId key;
  SharePartition records;
};

class ShareQueues {
 public:
  // Erases the queues of groups and topics that are deleted.
  ShareQueues(ShareCoordinator& coordinator, Topics& topics);
  ShareQueues(const ShareQueues&) = delete;
  ShareQueues& operator=(const ShareQueues&) = delete;

  // Null until the group has a start offset in that partition.
  ShareQueue* find(std::string_view group_id, const PartitionId& key);

  // Replaces any queue of that name. Announce it afterwards.
  ShareQueue& put(const std::string& group_id, const PartitionId& key, SharePartition records);

  void erase(std::string_view group_id, const PartitionId& key);
  void erase_if(std::string_view group_id, const std::function<bool(const PartitionId&)>& doomed);

  // Call after anything that may have changed the queue, and before replying.
  void announce(ShareQueue& queue) const;

  // For a change that no client is promised. If the disk fails, it is stored with the queue's next change or fetch.
  void try_to_announce(ShareQueue& queue) const;

  const DeliveryPolicy& policy_of(const ShareQueue& queue) const { return configs_.of(queue.group_id).delivery; }

  std::vector<std::function<void(ShareQueue&, std::span<const RecordRun> changes)>> on_changed;
  std::vector<std::function<void(const ShareQueue&)>> on_acquiring;  // throws StorageError to forbid it
  std::vector<std::function<void(const ShareQueue&)>> on_replacing;
  std::vector<std::function<void(const ShareQueue&)>> on_erasing;

 private:
  const ShareConfigs& configs_;
  std::map<std::string, std::map<PartitionId, ShareQueue>, std::less<>> by_group_;
};

}  // namespace broker
