// Looks at the partitions' logs before any of them is opened, for the checks of a start.
#pragma once

#include "reference_broker/log/stored_log.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

class Broker;

using StoredLogVisitor = std::function<void(protocol::PartitionIndex index, const StoredLog& log)>;

// Visits each of the topic's partitions that has segments. Changes no file.
void look_at_logs(const Broker& broker, const Topic& topic, const StoredLogVisitor& visit);

// Throws std::runtime_error if a log holds records that this broker would serve wrongly.
void check_stored_logs(const Broker& broker);

}  // namespace broker
