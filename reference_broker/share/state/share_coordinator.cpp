// Decides between snapshots, updates and tombstones, and replays them.
#include "reference_broker/share/state/share_coordinator.hpp"

#include <spdlog/spdlog.h>

#include "protocol/messages/share_snapshot_record.hpp"
#include "protocol/messages/share_update_record.hpp"
#include "reference_broker/share/state/share_state_records.hpp"

namespace broker {

using protocol::ShareSnapshotKey;
using protocol::ShareSnapshotValue;
using protocol::ShareUpdateKey;
using protocol::ShareUpdateValue;

namespace {

// What Kafka hashes to find a share partition's coordinator.
std::string share_state_key(const std::string& group_id, const PartitionId& key) {
  return fmt::format("{}:{}:{}", group_id, key.topic.to_base64(), key.index);
}

// Without a queue the start offset is -1, which leaves it to the first fetch.
KeyedRecord share_snapshot_record(const std::string& group_id, const PartitionId& key, const ShareQueue* queue,
                                  std::int32_t snapshot_epoch, protocol::Timestamp now) {
  ShareSnapshotValue value{.start_offset = protocol::no_offset};
  if (queue != nullptr) value = share_snapshot_of(queue->state);
  value.snapshot_epoch = snapshot_epoch;
  value.create_timestamp = value.write_timestamp = now;
  return keyed_record(ShareSnapshotKey{group_id, key.topic, key.index}, value);
}

}  // namespace

ShareCoordinator::ShareCoordinator(CoordinatorLog& log, ShareQueues& queues, const Settings& settings)
    : log_(log),
      queues_(queues),
      updates_per_snapshot_(
          settings.integer<std::size_t>("share.coordinator.snapshot.update.records.per.snapshot", 500, 0, 500)) {}

void ShareCoordinator::load(protocol::PartitionIndex log_partition) {
  log_.partition(log_partition).replay([&](protocol::ByteView key, std::optional<protocol::ByteView> value) {
    replay(log_partition, key, value);
  });
}

void ShareCoordinator::unload(protocol::PartitionIndex log_partition) {
  for (auto& group : stored_) {
    std::erase_if(group.second, [&](const auto& entry) {
      if (entry.second.log_partition == log_partition) queues_.erase(group.first, entry.first);
      return entry.second.log_partition == log_partition;
    });
  }
}

std::set<std::string> ShareCoordinator::group_ids() const {
  std::set<std::string> ids;
  for (const auto& [group_id, partitions] : stored_) ids.insert(group_id);
  return ids;
}

protocol::PartitionIndex ShareCoordinator::log_partition_of(const std::string& group_id, const PartitionId& key) {
  return log_.partition_for(share_state_key(group_id, key));
}

void ShareCoordinator::replay(protocol::PartitionIndex log_partition, protocol::ByteView key,
                              std::optional<protocol::ByteView> value) {
  protocol::Reader key_reader(key);
  const auto type = key_reader.integer<std::int16_t>();
  if (type != ShareSnapshotKey::record_type && type != ShareUpdateKey::record_type) return;
  const auto name = protocol::decode<ShareSnapshotKey>(key_reader, 0);  // both types' keys have these fields
  const PartitionId partition{name.topic_id, name.partition};
  // Kafka lets this topic grow, and from then on ignores what lies in a key's old place.
  if (log_partition != log_partition_of(name.group_id, partition)) return;
  if (!value) {
    stored_[name.group_id].erase(partition);
    return queues_.erase(name.group_id, partition);
  }

  protocol::Reader in(*value);
  if (in.integer<protocol::Version>() != 0) throw std::runtime_error("a share state record has an unknown version");
  Stored& state = stored_[name.group_id][partition];
  state.log_partition = log_partition;
  state.is_written = true;
  if (type == ShareSnapshotKey::record_type) {
    const auto snapshot = protocol::decode<ShareSnapshotValue>(in, 0);
    state.snapshot_epoch = snapshot.snapshot_epoch;
    queues_.erase(name.group_id, partition);
    if (snapshot.start_offset >= 0) queues_.put(name.group_id, partition, share_partition_from(snapshot));
    return;
  }
  // Kafka's first update may be what gives a share partition its start.
  const auto update = protocol::decode<ShareUpdateValue>(in, 0);
  ShareQueue* queue = queues_.find(name.group_id, partition);
  if (queue == nullptr && update.start_offset >= 0) {
    queue = &queues_.put(name.group_id, partition, SharePartition(update.start_offset));
  }
  if (queue != nullptr) apply_share_update(queue->state, update);
}

ShareCoordinator::Stored& ShareCoordinator::stored(const std::string& group_id, const PartitionId& key) {
  StoredGroup& partitions = stored_[group_id];
  if (const auto known = partitions.find(key); known != partitions.end()) return known->second;
  return partitions[key] = {.log_partition = log_partition_of(group_id, key)};
}

void ShareCoordinator::restart(const std::string& group_id, const PartitionId& key, bool has_start) {
  stored(group_id, key).is_current = false;
  if (!has_start) write_snapshot(group_id, key, nullptr);
}

void ShareCoordinator::store(const ShareQueue& queue, std::span<const RecordRun> changes) {
  const RecordWindow& window = queue.state.window();
  Stored& state = stored(queue.group_id, queue.key);
  if (state.is_current && changes.empty() && state.start == window.start()) return;

  // A snapshot costs as much as the window has runs, so it waits for at least as many updates.
  if (!state.is_current || state.updates >= std::max(updates_per_snapshot_, window.runs().size())) {
    write_snapshot(queue.group_id, queue.key, &queue);
  } else {
    ShareUpdateValue update = share_update_of(queue.state, changes);
    update.snapshot_epoch = state.snapshot_epoch;
    state.is_current = false;  // and stays so if the disk fails
    append(state.log_partition, keyed_record(ShareUpdateKey{queue.group_id, queue.key.topic, queue.key.index}, update));
    state.is_current = true;
    state.start = window.start();
    ++state.updates;
  }
  rewrite_if_due(state.log_partition);
}

void ShareCoordinator::mirror(const std::string& group_id, const PartitionIds& listed) {
  StoredGroup& partitions = stored_[group_id];
  std::set<protocol::PartitionIndex> written;
  std::erase_if(partitions, [&](const auto& entry) {
    if (listed.contains(entry.first)) return false;
    const ShareSnapshotKey key{group_id, entry.first.topic, entry.first.index};
    append(entry.second.log_partition, tombstone(key));
    written.insert(entry.second.log_partition);
    return true;
  });
  for (const PartitionId& key : listed) {
    if (!log_.leads(share_state_key(group_id, key)) || stored(group_id, key).is_written) continue;
    write_snapshot(group_id, key, queues_.find(group_id, key));
    written.insert(stored(group_id, key).log_partition);
  }
  if (partitions.empty()) stored_.erase(group_id);
  for (const protocol::PartitionIndex log_partition : written) rewrite_if_due(log_partition);
}

void ShareCoordinator::write_snapshot(const std::string& group_id, const PartitionId& key, const ShareQueue* queue) {
  Stored& state = stored(group_id, key);
  state.is_current = false;
  append(state.log_partition,
         share_snapshot_record(group_id, key, queue, ++state.snapshot_epoch, log_.clock().wall_time()));
  state.is_written = true;
  if (queue == nullptr) return;
  state.is_current = true;
  state.start = queue->state.window().start();
  state.updates = 0;
}

void ShareCoordinator::append(protocol::PartitionIndex log_partition, const KeyedRecord& record) {
  log_.partition(log_partition).append({&record, 1}, log_.clock().wall_time());
}

void ShareCoordinator::rewrite_if_due(protocol::PartitionIndex log_partition) {
  if (!log_.partition(log_partition).wants_rewrite()) return;
  std::vector<KeyedRecord> live;
  for (const auto& [group_id, partitions] : stored_) {
    for (const auto& [key, state] : partitions) {
      if (state.log_partition != log_partition) continue;
      live.push_back(share_snapshot_record(group_id, key, queues_.find(group_id, key), state.snapshot_epoch,
                                           log_.clock().wall_time()));
    }
  }
  try {
    log_.partition(log_partition).rewrite(live, log_.clock().wall_time());
  } catch (const StorageError& error) {
    spdlog::warn("{} was not compacted: {}", share_state_topic, error.what());  // the change itself is stored
  }
}

}  // namespace broker
