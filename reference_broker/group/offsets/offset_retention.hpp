// Forgets offsets that nobody has used for a long time, and then the groups that have nothing left.
#pragma once

#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/group/offsets/offset_store.hpp"

namespace broker {

// Deletes a group of any type for good, with its offsets, or says why not: GROUP_ID_NOT_FOUND or NON_EMPTY_GROUP.
protocol::ErrorCode delete_group(GroupRegistry& groups, OffsetStore& offsets, const std::string& id);

// `now` and `wall_now` are the same moment: commits are dated by the wall clock, since they outlive the process.
void expire_offsets(GroupRegistry& groups, OffsetStore& offsets, Millis retention, Instant now,
                    protocol::Timestamp wall_now);

}  // namespace broker
