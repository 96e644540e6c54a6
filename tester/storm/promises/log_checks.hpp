// The two halves of check_log, each for one partition.
#pragma once

#include "tester/storm/promises/log_events.hpp"

namespace tester::storms {

constexpr const char* promise_to_keep = "An acknowledged record is never lost.";
constexpr const char* promise_of_no_gaps = "Offsets have no gaps.";

// Where the batches lie: each in one place, none upon another, without gaps, and in the order in which they came.
Finding check_offsets(const TopicPartition& partition, const PartitionEvents& log);

// What fetches say of the log's two ends.
Finding check_ends(const TopicPartition& partition, const PartitionEvents& log);

}  // namespace tester::storms
