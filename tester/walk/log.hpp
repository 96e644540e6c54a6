// One partition's log, as it should be after a walk's steps so far.
#pragma once

#include <cstdint>
#include <vector>

namespace tester::walk {

// The broker's clock is taken to be at this time, in 2030. A walk's other times are too far off for the error to count.
constexpr std::int64_t clock_time = 1'900'000'000'000;

struct StoredBatch {
  std::int64_t base_offset = 0;
  std::int32_t records = 0;
  std::int32_t bytes = 0;
  std::vector<std::int64_t> times;  // of its records
  bool is_stamped = false;          // with the broker's clock
  std::int64_t producer_id = -1;
  std::int32_t producer_epoch = -1;
  std::int32_t base_sequence = -1;

  std::int64_t end() const { return base_offset + records; }
  std::int64_t max_time() const;
};

struct Segment {
  std::int64_t base_offset = 0;
  std::vector<StoredBatch> batches;

  std::int32_t bytes() const;
  std::int64_t max_time() const;
};

struct Log {
  std::vector<StoredBatch> batches;           // the deleted ones too, since their producers are still known
  std::vector<std::int64_t> base_offsets{0};  // of the segments
  std::int64_t start = 0;

  // The lessons let a broker delete a segment that DeleteRecords has hidden, or keep it. And where that call has
  // emptied the active one, a broker may roll, so that its segments begin elsewhere from then on.
  bool has_hidden_segments = false;
  bool are_boundaries_open = false;

  // The end and the start as they were when the broker last started, and the segments that had batches and were active
  // at a start. Kafka's indexes of those depend on where it stopped.
  std::int64_t end_at_restart = 0;
  std::int64_t start_at_restart = 0;
  std::vector<std::int64_t> reopened_segments;

  bool is_start_saved = true;  // if not, Kafka may lose it to a kill

  std::int64_t end() const { return batches.empty() ? 0 : batches.back().end(); }

  // Those that a fetch from this offset finds.
  std::vector<StoredBatch> batches_from(std::int64_t offset) const;

  Segment segment(std::size_t index) const;
  Segment active_segment() const { return segment(base_offsets.size() - 1); }

  // The base offset of the segment that holds this offset.
  std::int64_t base_offset_for(std::int64_t offset) const;

  bool has_stamped_batches() const;
  void note_reopened();
};

}  // namespace tester::walk
