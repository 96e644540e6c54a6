// DescribeTopicPartitions, v0: topics by name, with their ids and partitions. An unknown topic fails alone.
#pragma once

#include <set>

#include "reference_broker/api/topic_description.hpp"

namespace broker {

// Each name once, and sorted, which is what lets a cursor mark a place. A request that names none means all.
std::set<std::string> names_to_describe(const Topics& topics, const protocol::DescribeTopicPartitionsRequest& request);

protocol::DescribeTopicPartitionsResponse describe_topic_partitions(
    const Topics& topics, const protocol::DescribeTopicPartitionsRequest& request);

}  // namespace broker
