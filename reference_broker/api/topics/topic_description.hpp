// A topic as DescribeTopicPartitions words it.
#pragma once

#include "protocol/messages/describe_topic_partitions.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

using TopicDescription = protocol::DescribeTopicPartitionsResponse::DescribeTopicPartitionsResponseTopic;

// With these of its partitions.
TopicDescription description_of(const Topic& topic, std::span<const Partition> partitions);

TopicDescription description_of_missing(const std::string& name);

}  // namespace broker
