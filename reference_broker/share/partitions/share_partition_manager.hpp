// All that follows from a change to a share partition: its locks' timer is set, waiting fetches are woken and its state
// is stored. So the state machine (share_partition.hpp) knows of none of them.
#pragma once

#include "reference_broker/replica/replica_manager.hpp"
#include "reference_broker/share/partitions/share_queues.hpp"
#include "reference_broker/share/share_sessions.hpp"
#include "reference_broker/share/state/share_coordinator.hpp"

namespace broker {

struct SharePartitionManager {
  const DeliveryPolicy& policy_of(const ShareQueue& queue) const { return configs.of(queue.group_id).delivery; }

  // The record at which a fetch would start. Empty if none can be had now.
  std::optional<protocol::Offset> next_record(const ShareQueue& queue) const;

  // Call after anything that may have changed the queue, and before replying. Throws StorageError.
  void store_and_wake(ShareQueue& queue);
  // For a change that no client is promised. If the disk fails, it is stored with the queue's next change or fetch.
  void try_to_store_and_wake(ShareQueue& queue);

  // stage: share-acknowledge
  // Applies all of them or none.
  protocol::ErrorCode acknowledge(const ShareSessionKey& session, const PartitionId& key,
                                  std::span<const Acknowledgement> ranges);

  // stage: share-close
  // What a member holds goes back to the others when its session ends.
  void release_all(const ShareSessionKey& session);
  void close_sessions_on(std::uint64_t connection);

  // stage: share-admin
  // Forgets the state of every record. A negative offset leaves the start to share.auto.offset.reset.
  void restart_at(const std::string& group_id, const PartitionId& key, protocol::Offset start);

  ShareQueues& queues;
  ShareSessions& sessions;
  const ShareConfigs& configs;
  ReplicaManager& replicas;
  Scheduler& scheduler;
  ShareCoordinator& coordinator;  // stage: durable-share
};

}  // namespace broker
