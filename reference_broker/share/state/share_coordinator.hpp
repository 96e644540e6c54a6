// Keeps every share partition in `__share_group_state`. A change is written before it is answered, as an update that
// holds only what changed. Updates share a key, so the log is not compacted by key: when it has doubled, it is
// replaced by a snapshot of each share partition.
#pragma once

#include "reference_broker/coordinator/coordinator_log.hpp"
#include "reference_broker/share/partitions/share_queues.hpp"

namespace broker {

class ShareCoordinator {
 public:
  ShareCoordinator(CoordinatorLog& log, ShareQueues& queues, const Settings& settings);

  // These three throw StorageError. The first also writes what an earlier call could not.
  void store(const ShareQueue& queue, std::span<const RecordRun> changes);
  // Call it before a share partition loses the state of its records.
  void restart(const std::string& group_id, const PartitionId& key, bool has_start);
  // Makes the stored partitions of a group those that it lists, as far as this node is their coordinator.
  void mirror(const std::string& group_id, const PartitionIds& listed);

  // Fills the queues from one partition of the log, or drops those that it holds.
  void load(protocol::PartitionIndex log_partition);
  void unload(protocol::PartitionIndex log_partition);

  std::set<std::string> group_ids() const;

 private:
  // There is one for each partition that a group lists, since Kafka expects a snapshot of each.
  struct Stored {
    protocol::PartitionIndex log_partition = 0;
    std::int32_t snapshot_epoch = 0;
    std::size_t updates = 0;  // since the snapshot
    protocol::Offset start = protocol::no_offset;
    bool is_written = false;  // the log has a record of it
    bool is_current = false;  // if not, an update would not be enough
  };
  using StoredGroup = std::map<PartitionId, Stored>;

  protocol::PartitionIndex log_partition_of(const std::string& group_id, const PartitionId& key);
  void replay(protocol::PartitionIndex log_partition, protocol::ByteView key, std::optional<protocol::ByteView> value);
  Stored& stored(const std::string& group_id, const PartitionId& key);
  void write_snapshot(const std::string& group_id, const PartitionId& key, const ShareQueue* queue);
  void append(protocol::PartitionIndex log_partition, const KeyedRecord& record);
  void rewrite_if_due(protocol::PartitionIndex log_partition);

  CoordinatorLog& log_;
  ShareQueues& queues_;
  std::size_t updates_per_snapshot_;
  std::map<std::string, StoredGroup, std::less<>> stored_;
};

}  // namespace broker
