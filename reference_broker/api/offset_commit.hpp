// OffsetCommit, v2-v10: a group notes how far it has read. v10 names topics by id.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/group/offset_store.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

// `max_metadata_length` counts characters.
void serve_offset_commit(ApiTable& apis, GroupRegistry& groups, OffsetStore& offsets, const Topics& topics,
                         std::size_t max_metadata_length);

}  // namespace broker
