// Pages for DescribeTopicPartitions (KIP-966): a reply has a bounded number of partitions, and a cursor that says
// where the next one starts. The client holds the cursor, so the broker remembers nothing between pages.
#pragma once

#include "protocol/messages/describe_topic_partitions.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

// Stands before a handler that describes whole topics. `max_partitions` is the broker's own bound on a page.
Wrapper<protocol::DescribeTopicPartitionsRequest> describe_in_pages(const Topics& topics, std::int32_t max_partitions);

}  // namespace broker
