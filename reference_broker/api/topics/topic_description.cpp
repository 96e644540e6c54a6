#include "reference_broker/api/topics/topic_description.hpp"

#include "reference_broker/api/authorized_operations.hpp"

namespace broker {

TopicDescription description_of(const Topic& topic, std::span<const Partition> partitions) {
  TopicDescription description{.name = topic.name,
                               .topic_id = topic.id,
                               .is_internal = is_internal_topic(topic.name),
                               .topic_authorized_operations = all_topic_operations};
  for (const Partition& partition : partitions) {
    description.partitions.push_back({.partition_index = partition.index,
                                      .leader_id = partition.leader,
                                      .leader_epoch = partition.leader_epoch,
                                      .replica_nodes = partition.replicas,
                                      .isr_nodes = partition.in_sync_replicas,
                                      .eligible_leader_replicas = std::vector<protocol::NodeId>{},
                                      .last_known_elr = std::vector<protocol::NodeId>{}});
  }
  return description;
}

TopicDescription description_of_missing(const std::string& name) {
  using protocol::ErrorCode;
  return {.error_code =
              is_legal_topic_name(name) ? ErrorCode::unknown_topic_or_partition : ErrorCode::invalid_topic_exception,
          .name = name,
          .is_internal = is_internal_topic(name),
          .topic_authorized_operations = all_topic_operations};
}

}  // namespace broker
