// Hands a partition's records to the parts that wrote them.
#include "reference_broker/node/coordinator_loading.hpp"

#include "protocol/messages/streams_group_topology_record.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/group/stored_groups.hpp"
#include "reference_broker/log/recovery/stored_transactions.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

void load_groups(Node& node, protocol::PartitionIndex index) {
  const Topics& topics = node.metadata.topics;
  const Log& log = node.replicas.leader(offsets_topic, index)->log();
  const auto partition_count = static_cast<std::int32_t>(topics.find(offsets_topic)->partitions.size());
  KeyedRecords records = live_group_records(log.walk_from(log.start_offset()), index, partition_count);

  // Kafka may have left the offsets of an aborted transaction. Clients may read this topic too, and would take them
  // for committed.
  KeyedLog& keyed = node.offsets_log.partition(index);
  if (holds_aborted_records(log)) keyed.rewrite(keyed.live_records(), node.scheduler.wall_time());

  const Instant now = node.scheduler.now();
  for (auto& [id, roster] : take_classic_groups(records, node.scheduler))
    node.classic_groups.restore(id, std::move(roster), now);
  for (auto& [id, roster] : take_consumer_groups(records)) node.consumer_groups.restore(id, std::move(roster), now);
  for (auto& [id, offsets] : take_offsets(records, topics)) {
    if (node.groups.find(id) == nullptr) node.groups.add<OffsetsOnlyGroup>(id);
    node.offsets.load(id, std::move(offsets));
    // A crash may have come between a topic's deletion and that of its offsets.
    node.offsets.erase_if(id, [&topics](const OffsetKey& key, const CommittedOffset& one) {
      const Topic* topic = topics.find(key.topic);
      return topic == nullptr || topic->id != one.topic_id;
    });
  }
  if (has(Stage::durable_share)) {
    for (auto& [id, group] : take_share_groups(records)) {
      node.share_groups.restore(id, std::move(group), node.share_configs.of(id).session_timeout);
    }
  }
  if (!records.empty())
    spdlog::info("{} has {} records that only Kafka uses, which are kept", log.name(), records.size());
}

void unload_groups(Node& node) {
  std::vector<std::string> gone;
  for (const auto& [id, group] : node.groups.all()) {
    if (!node.offsets_log.leads(id)) gone.push_back(id);
  }
  for (const std::string& id : gone) {
    node.groups.find(id)->on_unload(node.scheduler.now());
    node.groups.erase(id);
    node.offsets.unload(id);
  }
}

}  // namespace

void follow_leadership(Node& node, const MetadataDelta& delta) {
  const CoordinatorLog::Leadership groups = node.offsets_log.follow(delta);
  if (!groups.lost.empty()) unload_groups(node);
  for (const protocol::PartitionIndex index : groups.gained) load_groups(node, index);
  if (has(Stage::durable_share)) {
    const CoordinatorLog::Leadership shares = node.share_state_log.follow(delta);
    for (const protocol::PartitionIndex index : shares.lost) node.share_coordinator.unload(index);
    for (const protocol::PartitionIndex index : shares.gained) node.share_coordinator.load(index);
    if (!groups.gained.empty() || !shares.gained.empty()) node.share_groups.reconcile();
  }
}

// If the topic has grown, a group has begun anew in another partition, and Kafka no longer looks in this one.
KeyedRecords live_group_records(const BatchWalk& walk, protocol::PartitionIndex index, std::int32_t partition_count) {
  KeyedRecords records = KeyedLog::live_records(walk);
  std::erase_if(records, [&](const KeyedRecord& record) {
    const std::optional<std::string_view> group = group_of_key(record.key);
    return group && coordinator_partition(*group, partition_count) != index;
  });
  return records;
}

std::optional<std::string_view> group_of_key(protocol::ByteView key) {
  protocol::Reader in(key);
  if (in.integer<std::uint16_t>() > protocol::StreamsGroupTopologyKey::record_type) return std::nullopt;
  return protocol::as_text(in.take(in.integer<std::uint16_t>()));
}

}  // namespace broker
