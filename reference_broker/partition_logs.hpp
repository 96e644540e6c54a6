// Joins the metadata to the disk: each partition that the cluster has gets a log, in <log directory>/<topic>-<index>.
#pragma once

#include "reference_broker/log/log_config.hpp"

namespace broker {

class Broker;
struct Topic;

// Gives a topic's logs their settings as they open. Whoever knows topics' configs replaces the function.
struct LogConfigSource {
  std::function<LogConfig(const Topic&)> of = [](const Topic& /*topic*/) { return LogConfig{}; };
};

// Adds the parts Storage and LogConfigSource. The logs open as the broker starts, and later as partitions are added.
// A log that cannot be opened stops a start. Later, it leaves its partition offline until a use of it succeeds.
void add_partition_logs(Broker& broker);

}  // namespace broker
