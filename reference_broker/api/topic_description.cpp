#include "reference_broker/api/topic_description.hpp"

namespace broker {
namespace {

// A bit for each ACL operation that the client may do. With no ACLs that is all eight that apply to a topic: read,
// write, create, delete, alter, describe (bits 3 to 8), and describing and altering its configs (10 and 11).
constexpr std::int32_t every_operation_on_a_topic = 0b1101'1111'1000;

}  // namespace

TopicDescription description_of(const Topic& topic, std::span<const Partition> partitions) {
  TopicDescription description{.name = topic.name,
                               .topic_id = topic.id,
                               .is_internal = is_internal_topic(topic.name),
                               .topic_authorized_operations = every_operation_on_a_topic};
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
          .topic_authorized_operations = every_operation_on_a_topic};
}

}  // namespace broker
