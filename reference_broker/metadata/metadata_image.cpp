// What each type of metadata record means.
#include "reference_broker/metadata/metadata_image.hpp"

#include <fmt/format.h>

#include "protocol/messages/access_control_entry_record.hpp"
#include "protocol/messages/config_record.hpp"
#include "protocol/messages/feature_level_record.hpp"
#include "protocol/messages/partition_change_record.hpp"
#include "protocol/messages/partition_record.hpp"
#include "protocol/messages/producer_ids_record.hpp"
#include "protocol/messages/register_broker_record.hpp"
#include "protocol/messages/remove_access_control_entry_record.hpp"
#include "protocol/messages/remove_topic_record.hpp"
#include "protocol/messages/topic_record.hpp"
#include "protocol/messages/zk_migration_state_record.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/metadata/log/metadata_records.hpp"

namespace broker {
namespace {

void put_partition(Topics& topics, const protocol::PartitionRecord& record, MetadataDelta& delta) {
  Partition partition{record.partition_id, record.leader, record.leader_epoch, record.replicas, record.isr};
  if (!record.directories.empty()) partition.directory = record.directories.front();  // stage: restart
  topics.put_partition(record.topic_id, std::move(partition));
  delta.changed_partitions.insert({record.topic_id, record.partition_id});
}

// stage: real-metadata-log
// The record holds only what changed, each part in a tagged field.
void change_partition(Topics& topics, const protocol::PartitionChangeRecord& change, MetadataDelta& delta) {
  constexpr protocol::NodeId same_leader = -2;
  const Topic* topic = topics.find(change.topic_id);
  const Partition* before = topic == nullptr ? nullptr : topic->partition(change.partition_id);
  if (before == nullptr) {
    throw std::runtime_error(
        fmt::format("topic {} has no partition {} to change", change.topic_id.to_base64(), change.partition_id));
  }
  Partition after = *before;
  if (change.replicas) after.replicas = *change.replicas;
  if (change.isr) after.in_sync_replicas = *change.isr;
  if (change.leader != same_leader) {
    after.leader = change.leader;
    ++after.leader_epoch;
  }
  if (has(Stage::restart)) {
    if (change.directories)
      after.directory = change.directories->empty() ? protocol::Uuid{} : change.directories->front();
  }
  topics.put_partition(change.topic_id, std::move(after));
  delta.changed_partitions.insert({change.topic_id, change.partition_id});
}

// stage: real-metadata-log
void remove_topic(MetadataImage& image, const protocol::TopicId& id, MetadataDelta& delta) {
  Topic topic = image.topics.remove_topic(id);
  for (const Partition& partition : topic.partitions) delta.changed_partitions.erase({id, partition.index});
  if (has(Stage::create_topics)) {
    // No record deletes a deleted topic's configs, yet the next topic of that name must not inherit them.
    image.configs.remove_all(ConfigResource::topic, topic.name);
    delta.changed_configs.erase({ConfigResource::topic, topic.name});
  }
  image.deleted_topic_ids.insert(id);  // stage: restart
  delta.deleted_topics.push_back(std::move(topic));
}

}  // namespace

void MetadataImage::replay(protocol::ByteView value, MetadataDelta& delta) {
  const MetadataValue record = parse_metadata_value(value);
  if (const auto topic = record.as<protocol::TopicRecord>()) topics.add_topic(topic->name, topic->topic_id);
  if (const auto partition = record.as<protocol::PartitionRecord>()) put_partition(topics, *partition, delta);
  if (has(Stage::real_metadata_log)) {
    if (const auto change = record.as<protocol::PartitionChangeRecord>()) change_partition(topics, *change, delta);
    if (const auto removal = record.as<protocol::RemoveTopicRecord>()) remove_topic(*this, removal->topic_id, delta);
    if (const auto feature = record.as<protocol::FeatureLevelRecord>()) {
      features[feature->name] = feature->feature_level;
      if (feature->feature_level == 0) features.erase(feature->name);
    }
    if (const auto acl = record.as<protocol::AccessControlEntryRecord>()) acls.insert(acl->id);
    if (const auto acl = record.as<protocol::RemoveAccessControlEntryRecord>()) acls.erase(acl->id);
    if (const auto state = record.as<protocol::ZkMigrationStateRecord>())
      zookeeper_migration = state->zk_migration_state;
  }
  if (has(Stage::create_topics)) {
    if (const auto config = record.as<protocol::ConfigRecord>()) {
      const auto kind = static_cast<ConfigResource>(config->resource_type);
      configs.set(kind, config->resource_name, config->name, config->value);
      delta.changed_configs.emplace(kind, config->resource_name);
    }
  }
  if (has(Stage::idempotence)) {
    if (const auto block = record.as<protocol::ProducerIdsRecord>()) next_producer_id = block->next_producer_id;
  }
  if (has(Stage::restart)) {
    if (const auto joined = record.as<protocol::RegisterBrokerRecord>())
      directories_of_brokers[joined->broker_id] = joined->log_dirs;
  }
}

}  // namespace broker
