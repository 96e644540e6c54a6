// Opens share partitions, and walks their logs' batch headers for as long as a fetch wants more.
#include "reference_broker/share/share_reader.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/common/stage.hpp"
#include "reference_broker/share/partitions/start_offset.hpp"

namespace broker {

using protocol::ErrorCode;
using protocol::Offset;

bool ShareReader::read(ShareFetch& fetch, std::int32_t min_bytes) {
  std::vector<Ready> all_ready;
  std::erase_if(fetch.partitions, [&](const PartitionId& key) {
    ShareQueue* queue = open(fetch, key);
    if (queue == nullptr) return true;
    if (const std::optional<Offset> next = manager_.next_record(*queue)) all_ready.push_back({queue, *next});
    return false;
  });
  if (fetch.partitions.empty() || fetch.limits.max_records <= 0) return true;
  if (min_bytes > 1 && !have_bytes(all_ready, min_bytes)) return false;

  Budget budget{.records = fetch.limits.max_records, .bytes = static_cast<std::int64_t>(fetch.max_bytes)};
  bool any_failed = false;
  for (const Ready& ready : all_ready) {
    if (budget.records <= 0) break;
    try {
      if (has(Stage::durable_share)) {
        // This only retries a write that failed earlier, and throws if it fails again. It comes first, since a reply
        // that failed after acquiring would count as a delivery, and enough of those archive a record unseen.
        manager_.coordinator.store(*ready.queue, {});
      }
      // With no change there is nothing to store, and waiting fetches would only wake each other.
      if (!acquire(fetch, ready, budget)) continue;
    } catch (const StorageError& error) {
      // What was acquired stays locked, and comes back when its locks expire.
      spdlog::error("{}", error.what());
      fetch.results[ready.queue->key].error_code = ErrorCode::kafka_storage_error;
      any_failed = true;
    }
    manager_.try_to_store_and_wake(*ready.queue);
  }
  return budget.any_taken || any_failed || min_bytes <= 0;
}

void ShareReader::watch(const ShareFetch& fetch, DelayedOperation& delayed) const {
  for (const PartitionId& key : fetch.partitions) {
    delayed.watch(leader_of(key)->watchers);
    delayed.watch(manager_.queues.find(fetch.session.group_id, key)->watchers);
  }
}

// The group's queue in this partition, which its first fetch starts. Null, with the error noted, if it can have none.
ShareQueue* ShareReader::open(ShareFetch& fetch, const PartitionId& key) {
  const LeaderReplica leader = leader_of(key);
  if (!leader) {
    fetch.results[key].error_code = leader.error;
    return nullptr;
  }
  const std::string& group_id = fetch.session.group_id;
  ShareQueue* queue = manager_.queues.find(group_id, key);
  if (queue == nullptr) {
    const ShareGroup* group = groups_.find(group_id).group;
    if (group == nullptr || !group->partitions().contains(key)) {
      fetch.results[key].error_code = ErrorCode::unknown_server_error;  // as in Kafka, which has no better code for it
      fetch.results[key].error_message = "No member of the share group has subscribed to this topic.";
      return nullptr;
    }
    const Offset start =
        share_start_offset(*leader, manager_.configs.of(group_id).offset_reset, manager_.scheduler.wall_time());
    queue = &manager_.queues.put(group_id, key, SharePartition(start));
    manager_.try_to_store_and_wake(*queue);
  }
  if (queue->state.window().start() < leader->log_start_offset()) {
    queue->state.skip_to(leader->log_start_offset());
    manager_.try_to_store_and_wake(*queue);
  }
  return queue;
}

bool ShareReader::have_bytes(const std::vector<Ready>& all, std::int64_t wanted) const {
  for (const auto& [queue, next] : all) {
    const Log& log = leader_of(queue->key)->log();
    const std::optional<StoredBatch> first = log.walk_from(next).next();
    // As in Kafka, a reader that is a segment behind does not wait.
    if (!first || first->segment != &log.segments().back()) return true;
    wanted -= static_cast<std::int64_t>(first->segment->size - first->position);
  }
  return wanted <= 0;
}

bool ShareReader::acquire(ShareFetch& fetch, const Ready& ready, Budget& budget) {
  ShareQueue& queue = *ready.queue;
  const Replica& replica = *leader_of(queue.key);
  BatchWalk walk = replica.log().walk_from(ready.next);
  AcquireLimits limits = fetch.limits;
  limits.max_records = budget.records;
  Acquisition acquisition(queue.state, fetch.session.member_id, limits, manager_.policy_of(queue),
                          manager_.scheduler.now());
  std::optional<StoredBatch> first_taken;
  std::optional<StoredBatch> last_taken;
  while (acquisition.wants_more()) {
    const std::optional<StoredBatch> batch = walk.next();
    if (!batch || batch->header.base_offset >= replica.high_watermark()) break;
    // A reply's first batch is sent whatever its size, or a large one would block the partition for ever.
    const auto size = static_cast<std::int64_t>(batch->size());
    if (size > budget.bytes && budget.any_taken) break;
    if (acquisition.take_from({batch->header.base_offset, batch->header.last_offset()})) {
      budget.any_taken = true;
      if (!first_taken) first_taken = batch;
      last_taken = batch;
    }
    if (acquisition.record_count() > 0) budget.bytes -= size;
  }
  if (!first_taken || !last_taken) return false;

  budget.records -= acquisition.record_count();
  auto& result = fetch.results[queue.key];
  result.records = replica.log().read_batches(*first_taken, *last_taken);
  for (const auto& [offsets, count] : acquisition.ranges())
    result.acquired_records.push_back({offsets.first, offsets.last, count});
  return true;
}

}  // namespace broker
