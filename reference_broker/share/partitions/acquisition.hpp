// Chooses the records that one fetch acquires from one share partition. It is shown the log's batches in order, and
// knows of each only its offsets.
#pragma once

#include "reference_broker/share/partitions/share_partition.hpp"

namespace broker {

// What the member asked for.
struct AcquireLimits {
  std::int64_t max_records = 0;
  std::int64_t range_records = 0;  // BatchSize: a range ends at the first batch boundary that gives it so many
  bool exact = false;              // record-limit mode; otherwise max_records is rounded up to a whole batch
};

struct AcquiredRange {
  OffsetRange offsets;
  std::int16_t delivery_count = 0;

  bool operator==(const AcquiredRange&) const = default;
};

// Where a fetch would start: at the first available record, or else at the window's end. Empty while the window is
// full and nothing in it is available.
std::optional<protocol::Offset> next_to_acquire(const SharePartition& partition, const DeliveryPolicy& policy);

class Acquisition {
 public:
  Acquisition(SharePartition& partition, std::string_view member, AcquireLimits limits, const DeliveryPolicy& policy,
              Instant now);

  bool wants_more() const;

  // Acquires what it may of the next batch, and says whether that was anything. The first batch shown must be the
  // first that ends at or after next_to_acquire().
  bool take_from(OffsetRange batch);

  const std::vector<AcquiredRange>& ranges() const { return ranges_; }
  std::int64_t record_count() const { return record_count_; }

 private:
  bool window_is_full() const;
  void take(OffsetRange run, OffsetRange batch);
  void list(AcquiredRange range, bool starts_batch);

  SharePartition& partition_;
  std::string_view member_;
  AcquireLimits limits_;
  DeliveryPolicy policy_;
  Instant lock_deadline_;

  protocol::Offset next_;  // all before it has been looked at
  std::int64_t record_count_ = 0;
  int barren_batches_ = 0;  // in a row, of which nothing could be had
  bool stopped_ = false;
  std::vector<AcquiredRange> ranges_;
};

}  // namespace broker
