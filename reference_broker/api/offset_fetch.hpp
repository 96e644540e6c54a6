// OffsetFetch, v1-v10: where a group should go on reading. v8 asks about many groups, and v10 names topics by id.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/group/offset_store.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

void serve_offset_fetch(ApiTable& apis, const GroupRegistry& groups, const OffsetStore& offsets, const Topics& topics);

}  // namespace broker
