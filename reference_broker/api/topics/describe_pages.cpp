// A page starts at the request's cursor, and ends when it has no room for another partition.
#include "reference_broker/api/topics/describe_pages.hpp"

#include <algorithm>

namespace broker {

using PagedRequest = protocol::DescribeTopicPartitionsRequest;

bool is_cursor_valid(const PagedRequest& request) {
  if (!request.cursor) return true;
  if (request.cursor->partition_index < 0) return false;
  return request.topics.empty() ||
         std::ranges::count(request.topics, request.cursor->topic_name, &PagedRequest::TopicRequest::name) > 0;
}

PagedRequest::Response refuse_cursor(const PagedRequest& request) {
  PagedRequest::Response response;
  for (const auto& topic : request.topics)
    response.topics.push_back({protocol::ErrorCode::invalid_request, topic.name});
  return response;
}

// A page has at least one partition, or a client could ask for ever.
DescribePage::DescribePage(const PagedRequest& request, std::int32_t max_partitions)
    : start_(request.cursor.value_or(PagedRequest::Cursor{})),
      room_(static_cast<std::size_t>(std::clamp(request.response_partition_limit, 1, max_partitions))) {}

// An unknown topic has no partitions, and so takes no room.
bool DescribePage::take(const std::string& name, std::span<const Partition>& partitions) {
  if (next || name < start_.topic_name) return false;
  const protocol::PartitionIndex first = name == start_.topic_name ? start_.partition_index : 0;
  partitions = partitions.subspan(std::min(static_cast<std::size_t>(first), partitions.size()));
  if (room_ == 0 || partitions.size() > room_) next = {name, first + static_cast<protocol::PartitionIndex>(room_)};
  if (room_ == 0) return false;
  partitions = partitions.first(std::min(partitions.size(), room_));
  room_ -= partitions.size();
  return true;
}

}  // namespace broker
