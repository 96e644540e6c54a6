// Refuses a metadata log that asks for something that this broker would not do.
#pragma once

#include "reference_broker/metadata/metadata_replay.hpp"

namespace broker {

// Adds checks to `cluster`. The replay fills `end` in before they run.
void check_metadata_at_start(Cluster& cluster, const MetadataLogEnd& end);

}  // namespace broker
