// ConsumerGroupHeartbeat, v0-v1: joins, stays in and leaves a consumer group (KIP-848). v1 brings regexes.
//
// From v1 a member makes up its own id, so that a join whose reply is lost leaves no ghost behind (KIP-1082).

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

namespace {

ConsumerGroup::Response consumer_group_heartbeat(Node& node, const ConsumerGroup::Request& request,
                                                 const RequestContext& context) {
  const ConsumerCall call{.client_id = context.header.client_id.value_or(""),
                          .client_host = "/" + context.client_host,
                          .now = node.scheduler.now()};
  if (context.version() > 0 || request.member_epoch != joining_epoch || !request.member_id.empty()) {
    return node.consumer_groups.heartbeat(request, call);
  }
  ConsumerGroup::Request with_id = request;
  with_id.member_id = node.random.uuid().to_base64();
  return node.consumer_groups.heartbeat(with_id, call);
}

}  // namespace

Api consumer_group_heartbeat_api() { return api_of<ConsumerGroup::Request, consumer_group_heartbeat>(); }

}  // namespace broker
