// DeleteShareGroupOffsets, v0: makes a share group without members forget whole topics. If it subscribes to one
// again, it starts where share.auto.offset.reset says.

#include "protocol/messages/delete_share_group_offsets.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

using protocol::DeleteShareGroupOffsetsRequest;
using protocol::DeleteShareGroupOffsetsResponse;
using protocol::ErrorCode;

namespace {

DeleteShareGroupOffsetsResponse delete_share_group_offsets(Node& node, const DeleteShareGroupOffsetsRequest& request,
                                                           const RequestContext& /*context*/) {
  const auto [group, error] = node.share_groups.find(request.group_id);
  if (group == nullptr) return {.error_code = error};
  if (group->has_members()) return {.error_code = ErrorCode::non_empty_group};

  DeleteShareGroupOffsetsResponse response;
  for (const auto& [name] : request.topics) {
    const Topic* topic = node.metadata.topics.find(name);
    if (topic != nullptr && group->forget_topic(topic->id)) {
      response.responses.push_back({.topic_name = name, .topic_id = topic->id});
    } else {
      response.responses.push_back({.topic_name = name,
                                    .error_code = ErrorCode::unknown_topic_or_partition,
                                    .error_message = "The share group has no offsets in such a topic."});
    }
  }
  node.share_groups.save(*group);
  return response;
}

}  // namespace

Api delete_share_group_offsets_api() { return api_of<DeleteShareGroupOffsetsRequest, delete_share_group_offsets>(); }

}  // namespace broker
