// ConsumerGroupHeartbeat, v0-v1: joins, stays in and leaves a consumer group (KIP-848). v1 brings regexes.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/consumer_coordinator.hpp"

namespace broker {

void serve_consumer_group_heartbeat(ApiTable& apis, ConsumerCoordinator& coordinator);

}  // namespace broker
