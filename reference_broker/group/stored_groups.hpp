// Each of these has one part of the groups' state written to the journal as it changes, in Kafka's record formats,
// and loaded from it at start-up.
#pragma once

#include "reference_broker/group/classic_coordinator.hpp"
#include "reference_broker/group/consumer_coordinator.hpp"
#include "reference_broker/group/offset_store.hpp"

namespace broker {

void store_classic_groups(GroupJournal& journal, ClassicCoordinator& coordinator);
void store_consumer_groups(GroupJournal& journal, ConsumerCoordinator& coordinator);

// Offsets whose group has no record of its own come back in an OffsetsOnlyGroup.
void store_offsets(GroupRegistry& groups, OffsetStore& offsets, const Topics& topics);

}  // namespace broker
