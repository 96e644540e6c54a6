// Forgets offsets that nobody has used for a long time, and then the groups that have nothing left.
#pragma once

#include "reference_broker/clock.hpp"
#include "reference_broker/group/group_registry.hpp"
#include "reference_broker/group/offset_store.hpp"

namespace broker {

// `now` and `wall_now` are the same moment: commits are dated by the wall clock, since they outlive the process.
void expire_offsets(GroupRegistry& groups, OffsetStore& offsets, Millis retention, Instant now,
                    protocol::Timestamp wall_now);

}  // namespace broker
