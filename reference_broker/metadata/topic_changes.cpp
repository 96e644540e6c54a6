// Applies RemoveTopicRecord and PartitionChangeRecord, and takes over the partitions that a stopped Kafka gave up.
#include "reference_broker/metadata/topic_changes.hpp"

#include <fmt/format.h>

#include "protocol/messages/partition_change_record.hpp"
#include "protocol/messages/remove_topic_record.hpp"

namespace broker {
namespace {

// The record holds only what changed, each part in a tagged field.
void change_partition(Topics& topics, const protocol::PartitionChangeRecord& change) {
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
  topics.put_partition(change.topic_id, std::move(after));
}

void check_sole_replica(const Cluster& cluster) {
  for (const auto& [name, topic] : cluster.topics.by_name()) {
    for (const Partition& partition : topic.partitions) {
      if (partition.replicas == std::vector{cluster.node_id}) continue;
      throw std::runtime_error(
          fmt::format("{}-{} belongs on other brokers than node {} alone, and this broker is one node. Run Kafka on "
                      "this directory",
                      name, partition.index, cluster.node_id));
    }
  }
}

}  // namespace

void follow_topic_changes(Cluster& cluster) {
  Topics& topics = cluster.topics;
  cluster.records.listen<protocol::RemoveTopicRecord>(
      [&topics](const auto& record) { topics.remove_topic(record.topic_id); });
  cluster.records.listen<protocol::PartitionChangeRecord>(
      [&topics](const auto& record) { change_partition(topics, record); });

  cluster.checks.emplace_back([&cluster] { check_sole_replica(cluster); });

  // Kafka resigns from every partition as it stops, and is elected again as it starts. With one node there is only
  // one candidate. This goes first, so that no other hook sees a partition without a leader.
  const auto take_over = [&cluster](const Topic& /*topic*/, Partition& partition) {
    partition.leader = cluster.node_id;
    partition.in_sync_replicas = partition.replicas;
  };
  topics.on_partition_added.insert(topics.on_partition_added.begin(), take_over);
}

}  // namespace broker
