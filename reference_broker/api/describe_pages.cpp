// Works out which topics a page touches, has them described, and cuts off the partitions at either end.
#include "reference_broker/api/describe_pages.hpp"

#include <algorithm>
#include <set>

namespace broker {
namespace {

using PagedRequest = protocol::DescribeTopicPartitionsRequest;
using PagedResponse = protocol::DescribeTopicPartitionsResponse;

// From `start`, up to but not including `next`.
struct DescribePage {
  PagedRequest::Cursor start;
  std::optional<PagedResponse::Cursor> next{};
  std::vector<PagedRequest::TopicRequest> topics{};
};

bool cursor_is_valid(const PagedRequest& request) {
  if (!request.cursor) return true;
  if (request.cursor->partition_index < 0) return false;
  return request.topics.empty() ||
         std::ranges::count(request.topics, request.cursor->topic_name, &PagedRequest::TopicRequest::name) > 0;
}

DescribePage plan_page(const Topics& topics, const PagedRequest& request, std::int32_t room) {
  DescribePage page{request.cursor.value_or(PagedRequest::Cursor{})};
  // Returns whether the page goes on after this topic. An unknown one takes no room.
  const auto add = [&](const std::string& name) {
    const Topic* topic = topics.find(name);
    const protocol::PartitionIndex first = name == page.start.topic_name ? page.start.partition_index : 0;
    const std::int32_t left =
        topic == nullptr ? 0 : std::max(static_cast<std::int32_t>(topic->partitions.size()) - first, 0);
    if (room > 0) page.topics.push_back({name});
    if (room == 0 || left > room) page.next = {name, first + room};
    room -= std::min(left, room);
    return !page.next;
  };

  if (request.topics.empty()) {
    const auto& all = topics.by_name();
    for (auto at = all.lower_bound(page.start.topic_name); at != all.end() && add(at->first);) ++at;
  } else {
    std::set<std::string> names;
    for (const auto& topic : request.topics) names.insert(topic.name);
    for (auto at = names.lower_bound(page.start.topic_name); at != names.end() && add(*at);) ++at;
  }
  return page;
}

void cut_to_page(PagedResponse& response, const DescribePage& page) {
  for (auto& topic : response.topics) {
    std::erase_if(topic.partitions, [&](const auto& partition) {
      return (topic.name == page.start.topic_name && partition.partition_index < page.start.partition_index) ||
             (page.next && topic.name == page.next->topic_name &&
              partition.partition_index >= page.next->partition_index);
    });
  }
  response.next_cursor = page.next;
}

PagedResponse refuse_cursor(const PagedRequest& request) {
  PagedResponse response;
  for (const auto& topic : request.topics)
    response.topics.push_back({protocol::ErrorCode::invalid_request, topic.name});
  return response;
}

}  // namespace

Wrapper<PagedRequest> describe_in_pages(const Topics& topics, std::int32_t max_partitions) {
  return [&topics, max_partitions](PagedRequest& request, const Reply<PagedResponse>& reply,
                                   const Handler<PagedRequest>& next) {
    if (!cursor_is_valid(request)) return reply.send(refuse_cursor(request));
    // A page has at least one partition, or a client could ask for ever.
    const DescribePage page =
        plan_page(topics, request, std::clamp(request.response_partition_limit, 1, max_partitions));
    if (page.topics.empty()) return reply.send({});
    request.topics = page.topics;
    next(request, reply.edited([page](PagedResponse& response) { cut_to_page(response, page); }));
  };
}

}  // namespace broker
