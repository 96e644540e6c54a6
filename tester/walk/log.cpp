#include "tester/walk/log.hpp"

#include <algorithm>

namespace tester::walk {

std::int64_t StoredBatch::max_time() const { return std::ranges::max(times); }

std::int32_t Segment::bytes() const {
  std::int32_t sum = 0;
  for (const StoredBatch& batch : batches) sum += batch.bytes;
  return sum;
}

std::int64_t Segment::max_time() const {
  std::int64_t greatest = -1;
  for (const StoredBatch& batch : batches) greatest = std::max(greatest, batch.max_time());
  return greatest;
}

std::vector<StoredBatch> Log::batches_from(std::int64_t offset) const {
  const auto holds_it = [&](const StoredBatch& batch) { return offset < batch.end(); };
  return {std::ranges::find_if(batches, holds_it), batches.end()};
}

Segment Log::segment(std::size_t index) const {
  Segment found{base_offsets[index], batches_from(base_offsets[index])};
  if (index + 1 < base_offsets.size())
    std::erase_if(found.batches,
                  [&](const StoredBatch& batch) { return batch.base_offset >= base_offsets[index + 1]; });
  return found;
}

std::int64_t Log::base_offset_for(std::int64_t offset) const {
  const auto next = std::ranges::upper_bound(base_offsets, offset);
  return next == base_offsets.begin() ? *next : *std::prev(next);
}

bool Log::has_stamped_batches() const {
  return std::ranges::any_of(batches_from(base_offsets.front()), &StoredBatch::is_stamped);
}

void Log::note_reopened() {
  end_at_restart = end();
  start_at_restart = start;
  if (end() > base_offsets.back()) reopened_segments.push_back(base_offsets.back());
}

}  // namespace tester::walk
