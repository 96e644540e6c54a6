// Every change ends in `store_and_wake`.
#include "reference_broker/share/partitions/share_partition_manager.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/share/partitions/acquisition.hpp"

namespace broker {

std::optional<protocol::Offset> SharePartitionManager::next_record(const ShareQueue& queue) const {
  const std::optional<protocol::Offset> next = next_to_acquire(queue.state, policy_of(queue));
  const LeaderReplica leader = replicas.leader(queue.key.topic, queue.key.index);
  return next && leader && *next < leader->high_watermark() ? next : std::nullopt;
}

void SharePartitionManager::store_and_wake(ShareQueue& queue) {
  const std::vector<RecordRun> changes = queue.state.take_changes();
  if (!queue.watchers.empty() && next_record(queue)) queue.watchers.notify();
  if (has(Stage::share_lock_expiry)) {
    // One alarm a queue, however many records are locked. It leads back here, for the next lock.
    if (const RecordRun* first = queue.state.window().first_to_expire()) {
      queue.lock_alarm.ring_by(scheduler, first->delivery.lock_deadline, [this, &queue] {
        queue.state.expire_locks(policy_of(queue), scheduler.now());
        try_to_store_and_wake(queue);
      });
    }
  }
  if (has(Stage::durable_share)) coordinator.store(queue, changes);
}

void SharePartitionManager::try_to_store_and_wake(ShareQueue& queue) {
  try {
    store_and_wake(queue);
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
  }
}

// stage: share-acknowledge
protocol::ErrorCode SharePartitionManager::acknowledge(const ShareSessionKey& session, const PartitionId& key,
                                                       std::span<const Acknowledgement> ranges) {
  ShareQueue* queue = queues.find(session.group_id, key);
  if (queue == nullptr) return protocol::ErrorCode::unknown_topic_or_partition;  // the group has never fetched from it
  const auto error = queue->state.acknowledge(session.member_id, ranges, policy_of(*queue), scheduler.now());
  if (error == protocol::ErrorCode::none) store_and_wake(*queue);
  return error;
}

// stage: share-close
void SharePartitionManager::release_all(const ShareSessionKey& session) {
  for (const PartitionId& key : sessions.find(session)->partitions) {
    ShareQueue* queue = queues.find(session.group_id, key);
    if (queue == nullptr) continue;
    queue->state.release_all(session.member_id, policy_of(*queue));
    try_to_store_and_wake(*queue);
  }
}

// stage: share-close
void SharePartitionManager::close_sessions_on(std::uint64_t connection) {
  for (const ShareSessionKey& session : sessions.opened_on(connection)) {
    release_all(session);
    sessions.close(session);
  }
}

// stage: share-admin
void SharePartitionManager::restart_at(const std::string& group_id, const PartitionId& key, protocol::Offset start) {
  if (has(Stage::durable_share)) coordinator.restart(group_id, key, /*has_start=*/start >= 0);
  if (start < 0) return queues.erase(group_id, key);
  store_and_wake(queues.put(group_id, key, SharePartition(start)));
}

}  // namespace broker
