// Pages for DescribeTopicPartitions (KIP-966): a reply has a bounded number of partitions, and a cursor that says
// where the next one starts. The client holds the cursor, so the broker remembers nothing between pages.
#pragma once

#include "protocol/messages/describe_topic_partitions.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

bool is_cursor_valid(const protocol::DescribeTopicPartitionsRequest& request);
protocol::DescribeTopicPartitionsResponse refuse_cursor(const protocol::DescribeTopicPartitionsRequest& request);

class DescribePage {
 public:
  // `max_partitions` is the broker's own bound on a page.
  DescribePage(const protocol::DescribeTopicPartitionsRequest& request, std::int32_t max_partitions);

  const std::string& first_topic() const { return start_.topic_name; }

  // Call it for each topic, in the order of their names. False if the topic is not on this page. Otherwise it leaves
  // in `partitions` those that are.
  bool take(const std::string& name, std::span<const Partition>& partitions);

  // Where the next page starts, if there is one.
  std::optional<protocol::DescribeTopicPartitionsResponse::Cursor> next;

 private:
  protocol::DescribeTopicPartitionsRequest::Cursor start_;
  std::size_t room_;
};

}  // namespace broker
