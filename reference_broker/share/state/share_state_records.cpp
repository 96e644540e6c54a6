// Between runs of records and Kafka's state batches.
#include "reference_broker/share/state/share_state_records.hpp"

#include <algorithm>

namespace broker {
namespace {

template <class Value>
Value share_state_value(const RecordWindow& window) {
  Value value;
  value.start_offset = window.start();
  // Holes in a compacted log count as finished, and may be of any size.
  value.delivery_complete_count = static_cast<std::int32_t>(
      std::min<std::int64_t>(window.finished_count(), std::numeric_limits<std::int32_t>::max()));
  return value;
}

template <class Value>
void add_state_batch(Value& value, const RecordRun& run) {
  const bool is_locked = run.delivery.state == RecordState::acquired;
  const RecordState state = is_locked ? RecordState::available : run.delivery.state;
  const auto count = static_cast<std::int16_t>(run.delivery.count - (is_locked ? 1 : 0));
  if (run.offsets.last < value.start_offset || (state == RecordState::available && count == 0)) return;
  value.state_batches.push_back(
      {std::max(run.offsets.first, value.start_offset), run.offsets.last, static_cast<std::int8_t>(state), count});
}

template <class Value>
void restore_state_batches(SharePartition& partition, const Value& value) {
  partition.skip_to(value.start_offset);
  for (const auto& batch : value.state_batches) {
    // Kafka has one more state, for a record on its way to a dead-letter queue.
    RecordState state{batch.delivery_state};
    if (state != RecordState::available && state != RecordState::acknowledged) state = RecordState::archived;
    partition.restore({{batch.first_offset, batch.last_offset}, {state, batch.delivery_count}});
  }
}

}  // namespace

protocol::ShareSnapshotValue share_snapshot_of(const SharePartition& partition) {
  auto snapshot = share_state_value<protocol::ShareSnapshotValue>(partition.window());
  for (const auto& [last, run] : partition.window().runs()) add_state_batch(snapshot, run);
  return snapshot;
}

protocol::ShareUpdateValue share_update_of(const SharePartition& partition, std::span<const RecordRun> changes) {
  auto update = share_state_value<protocol::ShareUpdateValue>(partition.window());
  for (const RecordRun& run : changes) add_state_batch(update, run);
  return update;
}

SharePartition share_partition_from(const protocol::ShareSnapshotValue& snapshot) {
  SharePartition partition(snapshot.start_offset);
  restore_state_batches(partition, snapshot);
  return partition;
}

void apply_share_update(SharePartition& partition, const protocol::ShareUpdateValue& update) {
  restore_state_batches(partition, update);
}

}  // namespace broker
