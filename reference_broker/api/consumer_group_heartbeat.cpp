// From v1 a member makes up its own id, so that a join whose reply is lost leaves no ghost behind (KIP-1082).
#include "reference_broker/api/consumer_group_heartbeat.hpp"

namespace broker {

void serve_consumer_group_heartbeat(ApiTable& apis, ConsumerCoordinator& coordinator) {
  apis.serve<ConsumerGroup::Request>([&](ConsumerGroup::Request& request, const RequestContext& context) {
    if (context.version() == 0 && request.member_epoch == joining_epoch && request.member_id.empty()) {
      request.member_id = protocol::Uuid::random().to_base64();
    }
    return coordinator.heartbeat(request, {.client_id = context.header.client_id.value_or(""),
                                           .client_host = "/" + context.client_host,
                                           .now = Clock::now()});
  });
}

}  // namespace broker
