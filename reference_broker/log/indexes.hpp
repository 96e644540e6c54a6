// Gives each segment of a log its indexes, so that a lookup walks a few kilobytes and not a whole file.
#pragma once

#include "reference_broker/log/segment_index.hpp"

namespace broker {

class Indexes : public LogPart {
 public:
  explicit Indexes(const Log& log);

  bool needs_roll(const protocol::BatchHeader& next) override { return !active().has_room_for(next); }
  void before_roll() override { active().seal(); }
  void written(const StoredBatch& /*batch*/) override { active().write_if_due(); }
  void appended(const StoredBatch& batch) override { active().add(batch); }
  void before_drop(const Segment& oldest) override;
  void closing() override;

  Position skip_to_offset(const Segment& segment, protocol::Offset offset) override;
  Position skip_to_time(const Segment& segment, protocol::Timestamp time) override;
  std::optional<protocol::Timestamp> max_timestamp(const Segment& segment) override;

 private:
  SegmentIndex& index_of(const Segment& segment);
  SegmentIndex& active() { return index_of(log_.segments().back()); }

  const Log& log_;
  std::map<protocol::Offset, SegmentIndex> by_base_offset_;
};

}  // namespace broker
