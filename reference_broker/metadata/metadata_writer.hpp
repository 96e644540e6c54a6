// Appends to __cluster_metadata. The file is not opened as a Log: it has no indexes to keep, since it is only ever
// read whole, and Kafka rebuilds them at every start.
#pragma once

#include "reference_broker/log/file.hpp"
#include "reference_broker/metadata/controller.hpp"
#include "reference_broker/metadata/metadata_replay.hpp"

namespace broker {

class MetadataWriter {
 public:
  // `end` may be filled in later, by the replay, and is kept up to date from then on.
  explicit MetadataWriter(MetadataLogEnd& end) : end_(end) {}

  // Returns when the batch would survive a power cut. Throws StorageError, and then the batch does not count.
  void append(const MetadataChange& change, protocol::Timestamp now);

 private:
  MetadataLogEnd& end_;
  OpenFiles files_{1};
};

// Kafka reads the log only if it begins by saying which records may follow, and if it can learn who votes on it.
// Writes whichever of the two is missing.
void bootstrap_metadata_log(const Cluster& cluster, Controller& controller);

}  // namespace broker
