// LeaveGroup, v0-v5: removes a classic member now, and not when its session ends. From v3 it names any number.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/classic_coordinator.hpp"

namespace broker {

void serve_leave_group(ApiTable& apis, ClassicCoordinator& coordinator);

}  // namespace broker
