// A partition whose log cannot be opened is offline. Clients are told that it has no leader, and ask again.
#pragma once

#include "reference_broker/node/node.hpp"

namespace broker {

// Takes a partition's entry in Metadata or DescribeTopicPartitions, and says whether it is offline.
template <class Described>
bool mark_if_offline(Node& node, const Topic& topic, Described& partition) {
  if (node.replicas.leader(topic.id, partition.partition_index).error != protocol::ErrorCode::kafka_storage_error) {
    return false;
  }
  partition.offline_replicas = {std::exchange(partition.leader_id, -1)};
  return true;
}

}  // namespace broker
