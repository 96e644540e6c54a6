// Joins the metadata to the disk: each partition that the cluster has gets a log, in <log directory>/<topic>-<index>.
#pragma once

namespace broker {

class Broker;

// Adds the part Storage. The logs open as the broker starts, and later as partitions are added.
void add_partition_logs(Broker& broker);

}  // namespace broker
