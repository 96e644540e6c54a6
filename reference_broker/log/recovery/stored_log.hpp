// A log as it will be once it is opened, seen without changing any file. A start decides by it whether to go on.
#pragma once

#include "reference_broker/log/disk/partition_directory.hpp"

namespace broker {

struct StoredLog {
  OpenFiles* files;
  const PartitionDirectory* directory;
  std::span<const Segment> segments;
  protocol::Offset start_offset = 0;
  protocol::Offset end_offset = 0;
  protocol::Offset stale_from = std::numeric_limits<protocol::Offset>::max();  // see LogRepair

  // The headers from the batch that holds `offset`, or else the next one, to the log's end.
  BatchWalk walk_from(protocol::Offset offset) const;
};

// Reads only the log's last few kilobytes. Throws std::runtime_error if they are not whole batches.
StoredLog cleanly_stopped_log(OpenFiles& files, const PartitionDirectory& directory);

}  // namespace broker
