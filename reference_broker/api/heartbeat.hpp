// Heartbeat, v0-v4: a classic member shows that it is alive, and learns whether it must join again.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/classic_coordinator.hpp"

namespace broker {

void serve_heartbeat(ApiTable& apis, ClassicCoordinator& coordinator);

}  // namespace broker
