// SyncGroup, v0-v5: collects a member's assignment. The reply waits for the leader's request, which brings them all.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/classic_coordinator.hpp"

namespace broker {

void serve_sync_group(ApiTable& apis, ClassicCoordinator& coordinator);

}  // namespace broker
