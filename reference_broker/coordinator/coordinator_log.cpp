// Routes a coordinator's records to the partitions of its topic.
#include "reference_broker/coordinator/coordinator_log.hpp"

#include "reference_broker/common/invariant.hpp"

namespace broker {

void CoordinatorLog::write(std::string_view key, const KeyedRecords& records) {
  if (!records.empty()) partition(partition_for(key)).write(records, clock().wall_time());
}

protocol::PartitionIndex CoordinatorLog::partition_for(std::string_view key) {
  const Topic* topic = controller_.ensure_topic(shape_);
  if (topic == nullptr) throw StorageError("cannot create " + shape_.name);
  return coordinator_partition(key, static_cast<std::int32_t>(topic->partitions.size()));
}

KeyedLog& CoordinatorLog::partition(protocol::PartitionIndex index) {
  const LeaderReplica leader = replicas_.leader(shape_.name, index);
  if (!leader) throw StorageError(fmt::format("{}-{} is offline", shape_.name, index));
  invariant(led_.contains(index), "a coordinator follows the leadership of its partitions");
  std::optional<KeyedLog>& log = led_.at(index);
  return log ? *log : log.emplace(*leader, pending_);
}

CoordinatorLog::Leadership CoordinatorLog::follow(const MetadataDelta& delta) {
  Leadership changes;
  const Topic* topic = metadata_.topics.find(shape_.name);
  if (topic == nullptr) return changes;
  for (const Partition& partition : topic->partitions) {
    if (!delta.changed_partitions.contains({topic->id, partition.index})) continue;
    const LeaderReplica leader = replicas_.leader(topic->id, partition.index);
    if (leader.error == protocol::ErrorCode::not_leader_or_follower) {
      if (led_.erase(partition.index) > 0) changes.lost.push_back(partition.index);
    } else if (led_.try_emplace(partition.index).second && leader && leader->log_end_offset() > 0) {
      changes.gained.push_back(partition.index);  // one that is new, and so may be offline, has nothing to load
    }
  }
  return changes;
}

bool CoordinatorLog::leads(std::string_view key) {
  return metadata_.topics.find(shape_.name) == nullptr || led_.contains(partition_for(key));
}

NewTopic offsets_topic_shape(const Settings& settings) {
  return {.name = std::string(offsets_topic),
          .partitions = settings.integer("offsets.topic.num.partitions", 50, 1, max_partitions_per_request),
          .configs = {{"cleanup.policy", "compact"}, {"compression.type", "producer"}, {"segment.bytes", "104857600"}}};
}

// stage: durable-share
NewTopic share_state_topic_shape(const Settings& settings) {
  return {
      .name = std::string(share_state_topic),
      .partitions = settings.integer("share.coordinator.state.topic.num.partitions", 50, 1, max_partitions_per_request),
      .configs = {{"cleanup.policy", "delete"}, {"retention.ms", "-1"}, {"retention.bytes", "-1"}}};
}

}  // namespace broker
