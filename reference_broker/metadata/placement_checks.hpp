// Refuses a log directory whose partitions and metadata log do not belong together. Kafka may keep the metadata log
// apart (metadata.log.dir) and spread partitions over several directories, and then no one of them is whole.
#pragma once

#include "reference_broker/metadata/metadata_replay.hpp"

namespace broker {

// Adds checks to `cluster`. It must know its directory's id, and the replay fills `end` in before they run.
void check_placement_at_start(Cluster& cluster, const MetadataLogEnd& end);

}  // namespace broker
