// Keeps share groups in `__consumer_offsets`, in Kafka's records: each group's epoch and partitions, and each
// member's subscription, epoch and assignment. So a member's next heartbeat works after a restart.
#pragma once

#include "reference_broker/share/share_coordinator.hpp"

namespace broker {

void keep_share_groups(GroupJournal& journal, ShareCoordinator& coordinator);

}  // namespace broker
