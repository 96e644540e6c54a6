// Decides between snapshots, updates and tombstones, and replays them.
#include "reference_broker/share/share_state_store.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/share/share_state_records.hpp"

namespace broker {

using protocol::ShareSnapshotKey;
using protocol::ShareSnapshotValue;
using protocol::ShareUpdateKey;
using protocol::ShareUpdateValue;

namespace {

// The records of this log are framed as those of groups are.
KeyedRecord as_share_state(GroupRecord record) { return {std::move(record.key), std::move(record.value)}; }

// Without a queue the start offset is -1, which leaves it to the first fetch.
KeyedRecord share_snapshot_record(const std::string& group_id, const PartitionId& key, const ShareQueue* queue,
                                  std::int32_t snapshot_epoch) {
  ShareSnapshotValue value{.start_offset = protocol::no_offset};
  if (queue != nullptr) value = share_snapshot_of(queue->records);
  value.snapshot_epoch = snapshot_epoch;
  value.create_timestamp = value.write_timestamp = wall_clock_ms();
  return as_share_state(group_record(ShareSnapshotKey{group_id, key.topic, key.index}, value));
}

}  // namespace

ShareStateStore::ShareStateStore(Controller& controller, Topics& topics, ShareCoordinator& coordinator,
                                 ShareQueues& queues, const Settings& settings)
    : controller_(controller),
      topics_(topics),
      coordinator_(coordinator),
      queues_(queues),
      log_count_(settings.integer("share.coordinator.state.topic.num.partitions", 50, 1, max_partitions_per_request)),
      updates_per_snapshot_(
          settings.integer<std::size_t>("share.coordinator.snapshot.update.records.per.snapshot", 500, 0, 500)) {
  queues.on_changed.emplace_back([this](const ShareQueue& queue, auto changes) { store_changes(queue, changes); });
  queues.on_acquiring.emplace_back([this](const ShareQueue& queue) { store_changes(queue, {}); });
  queues.on_replacing.emplace_back([this](const ShareQueue& queue) {
    if (loaded_) stored(queue.group_id, queue.key).is_current = false;
  });
  queues.on_erasing.emplace_back([this](const ShareQueue& queue) {
    const ShareGroup* group = coordinator_.find(queue.group_id).group;
    const bool stays_listed = group != nullptr && group->partitions().contains(queue.key);
    if (loaded_ && stays_listed) write_snapshot(queue.group_id, queue.key, nullptr);
  });
  coordinator.on_changed.emplace_back([this](const ShareGroup& group, const ShareGroupChanges& changes) {
    if (loaded_ && changes.partitions) mirror(group.id(), group.partitions());
  });
  coordinator.on_deleted.emplace_back([this](const ShareGroup& group) { mirror(group.id(), {}); });
  topics.on_deleted.emplace_back([this](const Topic& topic) {
    if (topic.name != share_state_topic) return;
    logs_.clear();
    stored_.clear();  // so each queue's next change is a snapshot, in a new topic
  });
}

void ShareStateStore::load() {
  const Topic* topic = topics_.find(share_state_topic);
  for (protocol::PartitionIndex log = 0; topic != nullptr && topic->partition(log) != nullptr; ++log) {
    log_at(log).replay(
        [&](protocol::ByteView key, std::optional<protocol::ByteView> value) { replay(log, key, value); });
  }
  // A crash may have come between a group's record and those here.
  std::set<std::string> group_ids;
  for (const auto& [group_id, partitions] : stored_) group_ids.insert(group_id);
  coordinator_.for_each_group([&](const ShareGroup& group) { group_ids.insert(group.id()); });
  for (const std::string& group_id : group_ids) {
    const ShareGroup* group = coordinator_.find(group_id).group;
    const PartitionIds listed = group != nullptr ? group->partitions() : PartitionIds{};
    queues_.erase_if(group_id, [&](const PartitionId& key) { return !listed.contains(key); });
    mirror(group_id, listed);
  }
  loaded_ = true;
}

// The first write creates it.
const Topic& ShareStateStore::state_topic() {
  const Topic* topic = controller_.ensure_topic(
      {.name = std::string(share_state_topic),
       .partitions = log_count_,
       .configs = {{"cleanup.policy", "delete"}, {"retention.ms", "-1"}, {"retention.bytes", "-1"}}});
  if (topic == nullptr) throw StorageError(fmt::format("cannot create {}", share_state_topic));
  return *topic;
}

protocol::PartitionIndex ShareStateStore::log_of(const std::string& group_id, const PartitionId& key) {
  const std::string name = fmt::format("{}:{}:{}", group_id, key.topic.to_base64(), key.index);
  return coordinator_partition(name, static_cast<std::int32_t>(state_topic().partitions.size()));
}

KeyedLog& ShareStateStore::log_at(protocol::PartitionIndex log) {
  if (const auto used = logs_.find(log); used != logs_.end()) return used->second;
  Log* opened = state_topic().log(log);
  if (opened == nullptr) throw StorageError(fmt::format("{}-{} is offline", share_state_topic, log));
  return logs_.try_emplace(log, *opened).first->second;
}

void ShareStateStore::replay(protocol::PartitionIndex log, protocol::ByteView key,
                             std::optional<protocol::ByteView> value) {
  protocol::Reader key_reader(key);
  const auto type = key_reader.integer<std::int16_t>();
  if (type != ShareSnapshotKey::record_type && type != ShareUpdateKey::record_type) return;
  const auto name = protocol::decode<ShareSnapshotKey>(key_reader, 0);  // both types' keys have these fields
  const PartitionId partition{name.topic_id, name.partition};
  // Kafka lets this topic grow, and from then on ignores what lies in a key's old place.
  if (log != log_of(name.group_id, partition)) return;
  if (!value) {
    stored_[name.group_id].erase(partition);
    return queues_.erase(name.group_id, partition);
  }

  protocol::Reader in(*value);
  if (in.integer<protocol::Version>() != 0) throw std::runtime_error("a share state record has an unknown version");
  Stored& state = stored_[name.group_id][partition];
  state.log = log;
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
  if (queue != nullptr) apply_share_update(queue->records, update);
}

ShareStateStore::Stored& ShareStateStore::stored(const std::string& group_id, const PartitionId& key) {
  StoredGroup& partitions = stored_[group_id];
  if (const auto known = partitions.find(key); known != partitions.end()) return known->second;
  return partitions[key] = {.log = log_of(group_id, key)};
}

void ShareStateStore::store_changes(const ShareQueue& queue, std::span<const RecordRun> changes) {
  const RecordWindow& window = queue.records.window();
  Stored& state = stored(queue.group_id, queue.key);
  if (state.is_current && changes.empty() && state.start == window.start()) return;

  // A snapshot costs as much as the window has runs, so it waits for at least as many updates.
  if (!state.is_current || state.updates >= std::max(updates_per_snapshot_, window.runs().size())) {
    write_snapshot(queue.group_id, queue.key, &queue);
  } else {
    ShareUpdateValue update = share_update_of(queue.records, changes);
    update.snapshot_epoch = state.snapshot_epoch;
    state.is_current = false;  // and stays so if the disk fails
    append(state.log,
           as_share_state(group_record(ShareUpdateKey{queue.group_id, queue.key.topic, queue.key.index}, update)));
    state.is_current = true;
    state.start = window.start();
    ++state.updates;
  }
  rewrite_if_due(state.log);
}

// Makes the stored partitions of a group those that it lists.
void ShareStateStore::mirror(const std::string& group_id, const PartitionIds& listed) {
  StoredGroup& partitions = stored_[group_id];
  std::erase_if(partitions, [&](const auto& entry) {
    if (listed.contains(entry.first)) return false;
    const ShareSnapshotKey key{group_id, entry.first.topic, entry.first.index};
    append(entry.second.log, as_share_state(group_tombstone(key)));
    return true;
  });
  for (const PartitionId& key : listed) {
    if (!stored(group_id, key).is_written) write_snapshot(group_id, key, queues_.find(group_id, key));
  }
  if (partitions.empty()) stored_.erase(group_id);
  for (const auto& [log, used] : logs_) rewrite_if_due(log);
}

void ShareStateStore::write_snapshot(const std::string& group_id, const PartitionId& key, const ShareQueue* queue) {
  Stored& state = stored(group_id, key);
  state.is_current = false;
  append(state.log, share_snapshot_record(group_id, key, queue, ++state.snapshot_epoch));
  state.is_written = true;
  if (queue == nullptr) return;
  state.is_current = true;
  state.start = queue->records.window().start();
  state.updates = 0;
}

void ShareStateStore::append(protocol::PartitionIndex log, const KeyedRecord& record) {
  log_at(log).append({&record, 1}, wall_clock_ms());
}

void ShareStateStore::rewrite_if_due(protocol::PartitionIndex log) {
  if (!log_at(log).wants_rewrite()) return;
  std::vector<KeyedRecord> live;
  for (const auto& [group_id, partitions] : stored_) {
    for (const auto& [key, state] : partitions) {
      if (state.log != log) continue;
      live.push_back(share_snapshot_record(group_id, key, queues_.find(group_id, key), state.snapshot_epoch));
    }
  }
  try {
    log_at(log).rewrite(live, wall_clock_ms());
  } catch (const StorageError& error) {
    spdlog::warn("{} was not compacted: {}", share_state_topic, error.what());  // the change itself is stored
  }
}

}  // namespace broker
