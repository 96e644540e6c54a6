// meta.properties, which ties a log directory to one cluster and one node.
#pragma once

#include "reference_broker/metadata/cluster.hpp"

namespace broker {

// Sets the ids of the cluster and the directory. A directory without the file gets new ids, and the file once it has
// been accepted. Throws std::runtime_error if the file is malformed or another node's, or if logs have lost it.
void load_identity(Cluster& cluster);

}  // namespace broker
