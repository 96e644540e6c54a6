// Opens share partitions, and walks their logs' batch headers for as long as a fetch wants more.
#include "reference_broker/share/share_reader.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/log.hpp"
#include "reference_broker/share/acquisition.hpp"
#include "reference_broker/share/start_offset.hpp"

namespace broker {

using protocol::ErrorCode;
using protocol::Offset;

bool ShareReader::read(ShareFetch& fetch, std::int32_t min_bytes, Instant now) {
  std::vector<ShareQueue*> ready;
  std::erase_if(fetch.partitions, [&](const PartitionId& key) {
    ShareQueue* queue = open(fetch, key);
    if (queue != nullptr && has_records(*queue)) ready.push_back(queue);
    return queue == nullptr;
  });
  if (fetch.partitions.empty() || fetch.max_records <= 0) return true;
  if (min_bytes > 1 && !have_bytes(ready, min_bytes)) return false;

  const std::size_t max_bytes = std::min<std::size_t>(std::max(fetch.max_bytes, 0), fetch.reply.memory_for_reply());
  Budget budget{.records = fetch.max_records, .bytes = static_cast<std::int64_t>(max_bytes)};
  for (ShareQueue* queue : ready) {
    if (budget.records <= 0) break;
    try {
      // A reply that failed after this would count as a delivery, and enough of those archive a record unseen.
      for (const auto& hook : queues_.on_acquiring) hook(*queue);
      // Announcing nothing would only make waiting fetches wake each other.
      if (!acquire(fetch, *queue, budget, now)) continue;
    } catch (const StorageError& error) {
      // What was acquired stays locked, and comes back when its locks expire.
      spdlog::error("{}", error.what());
      fetch.results[queue->key].error_code = ErrorCode::kafka_storage_error;
      budget.untouched = false;
    }
    queues_.try_to_announce(*queue);
  }
  return !budget.untouched || min_bytes <= 0;
}

// The group's queue in this partition, which its first fetch starts. Null, with the error noted, if it can have none.
ShareQueue* ShareReader::open(ShareFetch& fetch, const PartitionId& key) {
  if (const ErrorCode error = service_.check_exists(key); error != ErrorCode::none) {
    fetch.results[key].error_code = error;
    return nullptr;
  }
  const std::string& group_id = fetch.session.group_id;
  const Log& log = log_of(key);
  ShareQueue* queue = queues_.find(group_id, key);
  if (queue == nullptr) {
    const ShareGroup* group = coordinator_.find(group_id).group;
    if (group == nullptr || !group->partitions().contains(key)) {
      fetch.results[key].error_code = ErrorCode::unknown_server_error;  // as in Kafka, which has no better code for it
      fetch.results[key].error_message = "No member of the share group has subscribed to this topic.";
      return nullptr;
    }
    const Offset start = share_start_offset(log, service_.configs.of(group_id).offset_reset, wall_clock_ms());
    queue = &queues_.put(group_id, key, SharePartition(start));
    queues_.try_to_announce(*queue);
  }
  if (queue->records.window().start() < log.start_offset()) {
    queue->records.skip_to(log.start_offset());
    queues_.try_to_announce(*queue);
  }
  return queue;
}

std::optional<Offset> ShareReader::next_record(const ShareQueue& queue) const {
  const std::optional<Offset> next = next_to_acquire(queue.records, queues_.policy_of(queue));
  return next && *next < log_of(queue.key).end_offset() ? next : std::nullopt;
}

bool ShareReader::have_bytes(const std::vector<ShareQueue*>& queues, std::int64_t wanted) const {
  for (const ShareQueue* queue : queues) {
    const Log& log = log_of(queue->key);
    const std::optional<StoredBatch> first = log.walk_from(*next_record(*queue)).next();
    // As in Kafka, a reader that is a segment behind does not wait.
    if (!first || first->segment != &log.segments().back()) return true;
    wanted -= static_cast<std::int64_t>(first->segment->size - first->position);
  }
  return wanted <= 0;
}

bool ShareReader::acquire(ShareFetch& fetch, ShareQueue& queue, Budget& budget, Instant now) {
  const Log& log = log_of(queue.key);
  BatchWalk walk = log.walk_from(*next_record(queue));
  Acquisition acquisition(queue.records, fetch.session.member_id, {budget.records, fetch.batch_size, fetch.exact},
                          queues_.policy_of(queue), now);
  std::optional<StoredBatch> first_taken;
  std::optional<StoredBatch> last_taken;
  while (acquisition.wants_more()) {
    const std::optional<StoredBatch> batch = walk.next();
    if (!batch) break;
    // A reply's first batch is sent whatever its size, or a large one would block the partition for ever.
    const auto size = static_cast<std::int64_t>(batch->size());
    if (size > budget.bytes && !budget.untouched) break;
    if (acquisition.take_from({batch->header.base_offset, batch->header.last_offset()})) {
      budget.untouched = false;
      if (!first_taken) first_taken = batch;
      last_taken = batch;
    }
    if (acquisition.record_count() > 0) budget.bytes -= size;
  }
  if (!first_taken || !last_taken) return false;

  budget.records -= acquisition.record_count();
  ShareFetch::Result& result = fetch.results[queue.key];
  result.records = log.read_batches(*first_taken, *last_taken);
  for (const auto& [offsets, count] : acquisition.ranges())
    result.acquired_records.push_back({offsets.first, offsets.last, count});
  return true;
}

}  // namespace broker
