// Keeps share groups in `__consumer_offsets`, in Kafka's records: each group's epoch and partitions, and each
// member's subscription, epoch and assignment. So a member's next heartbeat works after a restart.
#pragma once

#include "reference_broker/coordinator/coordinator_log.hpp"
#include "reference_broker/share/groups/share_group.hpp"

namespace broker {

// Writes what the group has changed.
void store_share_group(CoordinatorLog& log, const ShareGroup& group, const Topics& topics);
void erase_share_group(CoordinatorLog& log, const std::string& id);

struct StoredShareGroup {
  std::int32_t epoch = 1;
  ShareGroup::Members members;
  PartitionIds partitions;
};

// Decodes the live records of share groups, and removes them from `records`.
std::map<std::string, StoredShareGroup> take_share_groups(KeyedRecords& records);

}  // namespace broker
