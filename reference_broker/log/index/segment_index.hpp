// One segment's two sparse indexes, with the bytes that Kafka would write:
//   .index       (a batch's last offset, the batch's position)
//   .timeindex   (the greatest timestamp so far, the last offset of the batch that brought it)
// Offsets are stored less the segment's base offset, so that four bytes are enough.
#pragma once

#include "reference_broker/log/index/index_file.hpp"
#include "reference_broker/log/log_config.hpp"
#include "reference_broker/log/segment.hpp"

namespace broker {

class SegmentIndex {
 public:
  // Takes up the files where they end. If they are missing or do not fit the segment, it builds them again.
  SegmentIndex(OpenFiles& files, const std::string& directory, const LogConfig& config, const Segment& segment);

  void add(const StoredBatch& batch);
  bool has_room_for(const protocol::BatchHeader& next) const;
  void write_if_due();

  // Ends the time index with the segment's greatest timestamp, and writes all that is pending.
  void seal();
  void remove();

  // Where to start walking.
  Position position_for_offset(protocol::Offset offset) const;
  Position position_for_time(protocol::Timestamp time) const;

  protocol::Timestamp max_timestamp() const { return greatest_.key; }

 private:
  bool fits(const Segment& segment) const;
  void add_time_entry();

  const LogConfig& config_;
  protocol::Offset base_offset_;
  IndexFile offsets_;
  IndexFile times_;
  IndexFile::Entry greatest_{protocol::no_timestamp, 0};
};

}  // namespace broker
