// ListGroups, v0-v5: the groups of every type. v4 can filter by state, and v5 by type.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/group_registry.hpp"

namespace broker {

void serve_list_groups(ApiTable& apis, const GroupRegistry& groups);

}  // namespace broker
