// Makes a log's files sound again after a crash, before the log is opened.
#pragma once

#include "reference_broker/log/disk/partition_directory.hpp"

namespace broker {

// First it only reads, so that a start can see what the log will hold, and still refuse it untouched.
class LogRepair {
 public:
  // Checks every batch from the segment that holds `recovery_point` on.
  LogRepair(OpenFiles& files, const PartitionDirectory& directory, protocol::Offset recovery_point);

  // The segments as they will be. They end before the first bad batch.
  std::span<const Segment> segments() const { return segments_; }
  protocol::Offset end_offset() const { return end_offset_; }

  // The indexes of the segments from this base offset on may be stale.
  protocol::Offset stale_from() const { return stale_from_; }

  // Finishes or undoes a compaction that Kafka was killed in, as Kafka would. Then cuts what is bad, and deletes the
  // stale indexes, to be built again. Returns the segments that are left.
  std::vector<Segment> apply();

 private:
  void plan_swaps(const PartitionDirectory& directory);
  void apply_swaps();
  void remove_files_at(protocol::Offset offset, std::initializer_list<std::string_view> suffixes) const;

  OpenFiles& files_;
  std::string directory_;
  std::vector<Segment> segments_;
  protocol::Offset end_offset_ = 0;
  protocol::Offset stale_from_ = std::numeric_limits<protocol::Offset>::max();

  std::vector<protocol::Offset> abandoned_swaps_;
  std::vector<protocol::Offset> swapped_out_;  // segments whose records a swap file has
  std::vector<protocol::Offset> after_the_cut_;
  std::string cut_;  // what is wrong at the end, if anything
};

// Throws std::runtime_error if a message in the format of before Kafka 0.11 starts here.
void check_not_legacy(const Segment& segment, Position position);

}  // namespace broker
