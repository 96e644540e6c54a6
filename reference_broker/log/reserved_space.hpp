// Claims disk space a little ahead of a large active segment. The file system then need not account for each page as
// it is written, which is a fifth of what a large append costs. The file's size and bytes stay as they are.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

class ReservedSpace : public LogPart {
 public:
  // Small segments get none, so that thousands of quiet partitions waste nothing.
  static constexpr Position min_segment_bytes = Position{8} << 20U;
  static constexpr Position ahead_bytes = Position{2} << 20U;

  explicit ReservedSpace(const Log& log) : log_(log) {}

  void written(const StoredBatch& batch) override;
  void before_roll() override;

 private:
  const Log& log_;
  Position reserved_end_ = 0;
};

}  // namespace broker
