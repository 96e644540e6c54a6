// A share partition in front of a log of made-up batches, with a clock that the test moves.
#pragma once

#include <gmock/gmock.h>

#include "reference_broker/share/partitions/acquisition.hpp"

namespace broker {

inline std::ostream& operator<<(std::ostream& out, const AcquiredRange& range) {
  return out << range.offsets.first << '-' << range.offsets.last << " x" << range.delivery_count;
}

using AcquiredRanges = std::vector<AcquiredRange>;

struct QueueOnLog {
  void append(std::int64_t records, int times = 1) {
    for (; times > 0; --times) {
      batches.push_back({log_end, log_end + records - 1});
      log_end += records;
    }
  }

  AcquiredRanges fetch(std::string_view member, AcquireLimits limits = {1'000'000, 1'000'000}) {
    const auto next = next_to_acquire(partition, policy);
    if (!next) return {};
    Acquisition acquisition(partition, member, limits, policy, now);
    auto batch = std::ranges::lower_bound(batches, *next, {}, &OffsetRange::last);
    for (; batch != batches.end() && acquisition.wants_more(); ++batch, ++batches_read) acquisition.take_from(*batch);
    return acquisition.ranges();
  }

  protocol::ErrorCode acknowledge(std::string_view member, const std::vector<Acknowledgement>& acknowledgements) {
    return partition.acknowledge(member, acknowledgements, policy, now);
  }

  protocol::ErrorCode acknowledge(std::string_view member, OffsetRange offsets, AcknowledgeType type) {
    return acknowledge(member, {{offsets, type}});
  }

  void pass(Millis time) {
    now += time;
    partition.expire_locks(policy, now);
  }

  const RecordWindow& window() const { return partition.window(); }

  SharePartition partition{0};
  DeliveryPolicy policy;
  Instant now{};
  std::vector<OffsetRange> batches;
  protocol::Offset log_end = 0;
  int batches_read = 0;
};

}  // namespace broker
