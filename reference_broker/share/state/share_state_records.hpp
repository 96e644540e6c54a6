// A share partition as `__share_group_state` holds it: a snapshot, and then updates. Acquiring is never stored, so
// fetches cost no write, and after a crash a record that was locked is as it was before it was handed out.
#pragma once

#include "protocol/messages/share_snapshot_record.hpp"
#include "protocol/messages/share_update_record.hpp"
#include "reference_broker/share/partitions/share_partition.hpp"

namespace broker {

protocol::ShareSnapshotValue share_snapshot_of(const SharePartition& partition);
protocol::ShareUpdateValue share_update_of(const SharePartition& partition, std::span<const RecordRun> changes);

SharePartition share_partition_from(const protocol::ShareSnapshotValue& snapshot);
void apply_share_update(SharePartition& partition, const protocol::ShareUpdateValue& update);

}  // namespace broker
