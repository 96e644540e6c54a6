// ShareGroupHeartbeat, v1: joins a share group (epoch 0), stays in it, or leaves it (epoch -1). The reply carries the
// member's assignment when that has changed, or when the member may not know it.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/share/share_coordinator.hpp"

namespace broker {

void serve_share_group_heartbeat(ApiTable& apis, ShareCoordinator& coordinator);

}  // namespace broker
