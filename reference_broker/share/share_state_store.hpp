// Keeps every share partition in `__share_group_state`. A change is written before it is answered, as an update that
// holds only what changed. Updates share a key, so the log is not compacted by key: when it has doubled, it is
// replaced by a snapshot of each share partition.
#pragma once

#include "protocol/messages/share_snapshot_record.hpp"
#include "reference_broker/log/keyed_log.hpp"
#include "reference_broker/metadata/controller.hpp"
#include "reference_broker/share/share_queues.hpp"

namespace broker {

class ShareStateStore {
 public:
  ShareStateStore(Controller& controller, Topics& topics, ShareCoordinator& coordinator, ShareQueues& queues,
                  const Settings& settings);
  ShareStateStore(const ShareStateStore&) = delete;
  ShareStateStore& operator=(const ShareStateStore&) = delete;

  // Call once the groups are loaded. Throws std::runtime_error if the log cannot be understood.
  void load();

 private:
  // There is one for each partition that a group lists, since Kafka expects a snapshot of each.
  struct Stored {
    protocol::PartitionIndex log = 0;
    std::int32_t snapshot_epoch = 0;
    std::size_t updates = 0;  // since the snapshot
    protocol::Offset start = protocol::no_offset;
    bool is_written = false;  // the log has a record of it
    bool is_current = false;  // if not, an update would not be enough
  };
  using StoredGroup = std::map<PartitionId, Stored>;

  const Topic& state_topic();
  protocol::PartitionIndex log_of(const std::string& group_id, const PartitionId& key);
  KeyedLog& log_at(protocol::PartitionIndex log);
  void replay(protocol::PartitionIndex log, protocol::ByteView key, std::optional<protocol::ByteView> value);
  Stored& stored(const std::string& group_id, const PartitionId& key);
  void store_changes(const ShareQueue& queue, std::span<const RecordRun> changes);
  void mirror(const std::string& group_id, const PartitionIds& listed);
  void write_snapshot(const std::string& group_id, const PartitionId& key, const ShareQueue* queue);
  void append(protocol::PartitionIndex log, const KeyedRecord& record);
  void rewrite_if_due(protocol::PartitionIndex log);

  Controller& controller_;
  const Topics& topics_;
  ShareCoordinator& coordinator_;
  ShareQueues& queues_;
  std::int32_t log_count_;
  std::size_t updates_per_snapshot_;

  bool loaded_ = false;
  std::map<protocol::PartitionIndex, KeyedLog> logs_;  // those that have been used
  std::map<std::string, StoredGroup, std::less<>> stored_;
};

}  // namespace broker
