// What the metadata log says of a topic after its creation: that it is deleted, or that a partition has a new leader.
#pragma once

#include "reference_broker/metadata/cluster.hpp"

namespace broker {

void follow_topic_changes(Cluster& cluster);

}  // namespace broker
