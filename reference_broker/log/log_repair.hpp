// Makes a log's files sound again after a crash, before the log is opened.
#pragma once

#include "reference_broker/log/segment.hpp"

namespace broker {

// Checks every batch from the segment that holds `recovery_point` on, and ends the log before the first bad one.
// The indexes of those segments are deleted, to be built again. First, a compaction that Kafka was killed in is
// finished, or undone, as Kafka would.
void repair_log(OpenFiles& files, const std::string& directory, protocol::Offset recovery_point);

}  // namespace broker
