// Appends to __cluster_metadata. The file is not opened as a Log: it has no indexes to keep, since it is only ever
// read whole, and Kafka rebuilds them at every start.
#pragma once

#include "reference_broker/metadata/log/metadata_change.hpp"
#include "reference_broker/metadata/log/metadata_replay.hpp"

namespace broker {

// Writes one batch at `end`, and moves that. Returns when the batch would survive a power cut. Throws
// std::runtime_error, and then the batch does not count.
void append_metadata(MetadataLogEnd& end, const MetadataChange& change, protocol::Timestamp now);

}  // namespace broker
