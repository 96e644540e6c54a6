// Where a leader epoch ends in a log. A consumer asks after a change of leader, to learn whether records that it has
// read were since replaced.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

struct EpochEnd {
  std::int32_t epoch = -1;                            // the latest that is not after the one asked for
  protocol::Offset end_offset = protocol::no_offset;  // the first offset of a later epoch, or the log's end
};

// Both fields are -1 for an epoch that has not begun. Throws StorageError.
EpochEnd end_of_epoch(const Log& log, std::int32_t epoch);

}  // namespace broker
