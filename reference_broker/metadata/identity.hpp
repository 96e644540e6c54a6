// meta.properties, which ties a log directory to one cluster and one node.
#pragma once

#include "reference_broker/metadata/cluster.hpp"

namespace broker {

// Sets the ids of the cluster and the directory. A directory without the file gets one, with new ids.
// Throws std::runtime_error if the file is malformed, or is another node's.
void load_identity(Cluster& cluster, const std::filesystem::path& log_dir);

}  // namespace broker
