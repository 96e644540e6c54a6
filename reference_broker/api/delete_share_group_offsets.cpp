// Drops a share group's progress, topic by topic.
#include "reference_broker/api/delete_share_group_offsets.hpp"

#include "protocol/messages/delete_share_group_offsets.hpp"

namespace broker {

using protocol::DeleteShareGroupOffsetsRequest;
using protocol::DeleteShareGroupOffsetsResponse;
using protocol::ErrorCode;

namespace {

DeleteShareGroupOffsetsResponse delete_share_group_offsets(ShareCoordinator& coordinator, ShareQueues& queues,
                                                           const DeleteShareGroupOffsetsRequest& request) {
  const auto [group, error] = coordinator.find(request.group_id);
  if (group == nullptr) return {.error_code = error};
  if (group->has_members()) return {.error_code = ErrorCode::non_empty_group};

  DeleteShareGroupOffsetsResponse response;
  for (const auto& [name] : request.topics) {
    const Topic* topic = coordinator.topics.find(name);
    if (topic != nullptr && group->forget_topic(topic->id)) {
      queues.erase_if(group->id(), [topic](const PartitionId& key) { return key.topic == topic->id; });
      response.responses.push_back({.topic_name = name, .topic_id = topic->id});
    } else {
      response.responses.push_back({.topic_name = name,
                                    .error_code = ErrorCode::unknown_topic_or_partition,
                                    .error_message = "The share group has no offsets in such a topic."});
    }
  }
  coordinator.announce(*group);
  return response;
}

}  // namespace

void serve_delete_share_group_offsets(ApiTable& apis, ShareCoordinator& coordinator, ShareQueues& queues) {
  apis.serve<DeleteShareGroupOffsetsRequest>([&coordinator, &queues](const DeleteShareGroupOffsetsRequest& request) {
    return delete_share_group_offsets(coordinator, queues, request);
  });
}

}  // namespace broker
