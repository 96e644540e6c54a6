// Claims disk space a little ahead of a large active segment. The file system then need not account for each page as
// it is written, which is a fifth of what a large append costs. The file's size and bytes stay as they are.
#pragma once

#include "reference_broker/log/segment.hpp"

namespace broker {

class ReservedSpace {
 public:
  // Small segments get none, so that thousands of quiet partitions waste nothing.
  static constexpr Position min_segment_bytes = Position{8} << 20U;
  static constexpr Position ahead_bytes = Position{2} << 20U;

  void reserve_after(const StoredBatch& batch);
  void give_back(const Segment& finished);

 private:
  Position reserved_end_ = 0;
};

}  // namespace broker
