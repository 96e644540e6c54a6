// DeleteGroups, v0-v3: deletes groups of any type that have no members, with all that they have stored.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/group_registry.hpp"

namespace broker {

void serve_delete_groups(ApiTable& apis, GroupRegistry& groups);

}  // namespace broker
