// Failures are ignored: without the space an append is only slower, and one to a full disk fails by itself.
#include "reference_broker/log/disk/reserved_space.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

namespace broker {

void ReservedSpace::reserve_after(const StoredBatch& batch) {
  const bool next_fits = batch.end() + std::min<Position>(batch.size(), ahead_bytes) <= reserved_end_;
  if (batch.end() < min_segment_bytes || next_fits) return;
  reserved_end_ = batch.end() + ahead_bytes;
#ifdef __linux__
  ::fallocate(*batch.segment->file.descriptor(), FALLOC_FL_KEEP_SIZE, static_cast<off_t>(batch.end()), ahead_bytes);
#endif
}

// Cutting a file to the size that it has frees what lies beyond, also if an earlier run claimed it.
void ReservedSpace::give_back(const Segment& finished) {
  reserved_end_ = 0;
  if (finished.size < min_segment_bytes) return;
  [[maybe_unused]] const int failed = ::ftruncate(*finished.file.descriptor(), static_cast<off_t>(finished.size));
}

}  // namespace broker
