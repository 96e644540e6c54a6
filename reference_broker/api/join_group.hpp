// JoinGroup, v0-v9: enters a classic group's next generation. The reply waits until the other members have too.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/classic_coordinator.hpp"

namespace broker {

void serve_join_group(ApiTable& apis, ClassicCoordinator& coordinator);

}  // namespace broker
