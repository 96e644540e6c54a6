// The records' own timestamps decide, not the broker's clock, so the same batches always give the same files.
#include "reference_broker/log/roll_policy.hpp"

#include <fmt/format.h>

namespace broker {

std::optional<AppendResult> RollPolicy::check(IncomingBatch& batch, protocol::Timestamp /*now*/) {
  if (batch.header.size_bytes() <= log_.config().segment_bytes) return std::nullopt;
  return refused_append(protocol::ErrorCode::record_list_too_large,
                        fmt::format("the batch has {} bytes, and a segment holds {}", batch.header.size_bytes(),
                                    log_.config().segment_bytes));
}

bool RollPolicy::needs_roll(const protocol::BatchHeader& next) {
  const Segment& active = log_.segments().back();
  if (active.size == 0) return false;
  if (static_cast<std::int64_t>(active.size) + next.size_bytes() > log_.config().segment_bytes) return true;
  if (!first_timestamp_) {
    const std::optional<StoredBatch> first = BatchWalk(active).next();
    first_timestamp_ = first ? first->header.max_timestamp : protocol::no_timestamp;
  }
  return *first_timestamp_ >= 0 && next.max_timestamp > *first_timestamp_ &&
         next.max_timestamp - *first_timestamp_ > log_.config().segment_time.count();
}

}  // namespace broker
