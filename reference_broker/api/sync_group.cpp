// From v5 a member must repeat the protocol that it was told of, so that it cannot misread the bytes it gets.
#include "reference_broker/api/sync_group.hpp"

namespace broker {

void serve_sync_group(ApiTable& apis, ClassicCoordinator& coordinator) {
  using Request = protocol::SyncGroupRequest;
  apis.serve<Request>([&](const Request& request, const ReplyTo<Request>& reply) {
    constexpr protocol::Version first_with_protocol = 5;
    if (reply.context().version() >= first_with_protocol && (!request.protocol_type || !request.protocol_name)) {
      return reply.send({.error_code = protocol::ErrorCode::inconsistent_group_protocol});
    }
    coordinator.sync(
        request, [reply](const protocol::SyncGroupResponse& response) { reply.send(response); }, Clock::now());
  });
}

}  // namespace broker
