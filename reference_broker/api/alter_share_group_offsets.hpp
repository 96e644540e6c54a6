// AlterShareGroupOffsets, v0: sets share partitions' start offsets, and forgets the state and delivery count of every
// record in them. The group must have no members, and is created if it does not exist.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/share/share_queues.hpp"

namespace broker {

void serve_alter_share_group_offsets(ApiTable& apis, ShareCoordinator& coordinator, ShareQueues& queues);

}  // namespace broker
