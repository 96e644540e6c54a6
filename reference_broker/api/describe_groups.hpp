// DescribeGroups, v0-v6: a classic group's state and members.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/group_registry.hpp"

namespace broker {

void serve_describe_groups(ApiTable& apis, const GroupRegistry& groups);

}  // namespace broker
