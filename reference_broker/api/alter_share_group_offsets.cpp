// Moves share groups back or forward.
#include "reference_broker/api/alter_share_group_offsets.hpp"

#include "protocol/messages/alter_share_group_offsets.hpp"

namespace broker {

using protocol::AlterShareGroupOffsetsRequest;
using protocol::AlterShareGroupOffsetsResponse;
using protocol::ErrorCode;

namespace {

// A negative offset leaves the choice to share.auto.offset.reset, at the next fetch.
void restart_share_queue(ShareQueues& queues, const std::string& group_id, const PartitionId& key,
                         protocol::Offset start) {
  if (start < 0) return queues.erase(group_id, key);
  queues.announce(queues.put(group_id, key, SharePartition(start)));
}

AlterShareGroupOffsetsResponse alter_share_group_offsets(ShareCoordinator& coordinator, ShareQueues& queues,
                                                         const AlterShareGroupOffsetsRequest& request) {
  const auto [group, error] = coordinator.find_or_create(request.group_id);
  if (group == nullptr) return {.error_code = error};
  if (group->has_members()) return {.error_code = ErrorCode::non_empty_group};

  AlterShareGroupOffsetsResponse response;
  std::map<PartitionId, protocol::Offset> starts;
  for (const auto& [name, partitions] : request.topics) {
    const Topic* topic = coordinator.topics.find(name);
    response.responses.push_back({.topic_name = name, .topic_id = topic ? topic->id : protocol::TopicId{}});
    for (const auto& [index, start] : partitions) {
      const bool exists = topic != nullptr && topic->log(index) != nullptr;
      if (exists) starts[{topic->id, index}] = start;
      response.responses.back().partitions.push_back(
          {.partition_index = index, .error_code = exists ? ErrorCode::none : missing_log_error(topic, index)});
    }
  }
  // The group first: stored state that no group lists is dropped at the next start.
  for (const auto& [key, start] : starts) group->add_partition(key);
  coordinator.announce(*group);
  for (const auto& [key, start] : starts) restart_share_queue(queues, group->id(), key, start);
  return response;
}

}  // namespace

void serve_alter_share_group_offsets(ApiTable& apis, ShareCoordinator& coordinator, ShareQueues& queues) {
  apis.serve<AlterShareGroupOffsetsRequest>([&coordinator, &queues](const AlterShareGroupOffsetsRequest& request) {
    return alter_share_group_offsets(coordinator, queues, request);
  });
}

}  // namespace broker
