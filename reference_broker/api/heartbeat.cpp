// The reply is one error code.
#include "reference_broker/api/heartbeat.hpp"

namespace broker {

void serve_heartbeat(ApiTable& apis, ClassicCoordinator& coordinator) {
  apis.serve<protocol::HeartbeatRequest>([&](const protocol::HeartbeatRequest& request) {
    return protocol::HeartbeatResponse{.error_code = coordinator.heartbeat(request, Clock::now())};
  });
}

}  // namespace broker
