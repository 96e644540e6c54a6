// ShareGroupDescribe, v1: each group's state, members and assignments. A group of another type is not found.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/share/share_coordinator.hpp"

namespace broker {

void serve_share_group_describe(ApiTable& apis, const ShareCoordinator& coordinator);

}  // namespace broker
