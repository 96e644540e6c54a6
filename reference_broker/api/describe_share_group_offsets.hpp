// DescribeShareGroupOffsets, v0-v1: each share partition's start offset and, from v1, its lag: the records from there
// to the log's end that are not finished. Both are -1 where a group has no state, and that is no error.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/share/share_queues.hpp"

namespace broker {

void serve_describe_share_group_offsets(ApiTable& apis, const ShareCoordinator& coordinator, ShareQueues& queues);

}  // namespace broker
