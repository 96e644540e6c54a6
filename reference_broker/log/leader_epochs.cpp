// Every batch carries its epoch, and epochs never fall along a log, so a binary search needs no file of its own.
#include "reference_broker/log/leader_epochs.hpp"

namespace broker {

EpochEnd end_of_epoch(const Log& log, std::int32_t epoch) {
  if (epoch < 0 || epoch > log.leader_epoch()) return {};
  if (epoch == log.leader_epoch()) return {epoch, log.end_offset()};
  EpochEnd found{epoch, log.start_offset()};
  for (protocol::Offset high = log.end_offset(); found.end_offset < high;) {
    const protocol::Offset middle = found.end_offset + (high - found.end_offset) / 2;
    const std::optional<StoredBatch> batch = log.walk_from(middle).next();
    if (batch && batch->header.leader_epoch <= epoch) {
      found = {std::max(batch->header.leader_epoch, 0), batch->header.last_offset() + 1};
    } else {
      high = middle;
    }
  }
  return found;
}

}  // namespace broker
