// OffsetDelete, v0: a group forgets its offsets in a topic that it no longer reads.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/group/offset_store.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

void serve_offset_delete(ApiTable& apis, const GroupRegistry& groups, OffsetStore& offsets, const Topics& topics);

}  // namespace broker
