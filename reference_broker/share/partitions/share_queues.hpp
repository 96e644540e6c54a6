// Every share partition of every group.
#pragma once

#include "reference_broker/common/alarm.hpp"
#include "reference_broker/common/watchers.hpp"
#include "reference_broker/share/partitions/share_partition.hpp"

namespace broker {

// A share partition with its name. It stays at one address until it is erased.
struct ShareQueue {
  std::string group_id;
  PartitionId key;
  SharePartition state{0};
  Watchers watchers;  // the fetches that wait for its records
  Alarm lock_alarm;   // stage: share-lock-expiry
};

class ShareQueues {
 public:
  // Null until the group has a start offset in that partition.
  ShareQueue* find(std::string_view group_id, const PartitionId& key);

  // Replaces the state of any queue of that name.
  ShareQueue& put(const std::string& group_id, const PartitionId& key, SharePartition state);

  // stage: share-close
  void erase(std::string_view group_id, const PartitionId& key);
  void erase_all_but(std::string_view group_id, const PartitionIds& kept);

 private:
  std::map<std::string, std::map<PartitionId, ShareQueue>, std::less<>> by_group_;
};

}  // namespace broker
