// This broker does not compact its users' topics. It takes cleanup.policy=compact, since tools such as Kafka Connect
// will not start otherwise, and a reader of such a topic still ends with the right values. But it says so.
#pragma once

#include "reference_broker/metadata/configs.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

// Warns once of each such topic: at the start, or when it is created or changed.
void warn_of_compacted_topics(Topics& topics, Configs& configs);

}  // namespace broker
