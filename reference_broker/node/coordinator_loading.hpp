// A coordinator's state is a replay of the partitions that its node leads. It is loaded when the node becomes their
// leader, which on one node is at the start, and unloaded when another does.
#pragma once

#include "reference_broker/coordinator/coordinator_record.hpp"
#include "reference_broker/log/segment.hpp"
#include "reference_broker/metadata/metadata_image.hpp"

namespace broker {

struct Node;

void follow_leadership(Node& node, const MetadataDelta& delta);

// The live records of one partition of `__consumer_offsets`, of which there are `partition_count`.
KeyedRecords live_group_records(const BatchWalk& walk, protocol::PartitionIndex index, std::int32_t partition_count);

// Every key of Kafka 4.4 starts with its type and its group. Empty for a later type, which Kafka too passes over.
std::optional<std::string_view> group_of_key(protocol::ByteView key);

}  // namespace broker
