// DeleteShareGroupOffsets, v0: makes a share group without members forget whole topics. If it subscribes to one
// again, it starts where share.auto.offset.reset says.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/share/share_queues.hpp"

namespace broker {

void serve_delete_share_group_offsets(ApiTable& apis, ShareCoordinator& coordinator, ShareQueues& queues);

}  // namespace broker
