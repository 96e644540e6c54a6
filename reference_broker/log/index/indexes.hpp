// Gives each segment of a log its indexes, so that a lookup walks a few kilobytes and not a whole file.
#pragma once

#include <map>

#include "reference_broker/log/index/segment_index.hpp"

namespace broker {

class Indexes {
 public:
  // All three are the log's.
  Indexes(OpenFiles& files, const std::string& directory, const LogConfig& config)
      : files_(files), directory_(directory), config_(config) {}

  // A segment's index is opened, or built, when it is first asked for.
  SegmentIndex& of(const Segment& segment) {
    return by_base_offset_.try_emplace(segment.base_offset, files_, directory_, config_, segment).first->second;
  }

  // stage: delete-records
  void remove(const Segment& segment) {
    of(segment).remove();
    by_base_offset_.erase(segment.base_offset);
  }

 private:
  OpenFiles& files_;
  const std::string& directory_;
  const LogConfig& config_;
  std::map<protocol::Offset, SegmentIndex> by_base_offset_;
};

}  // namespace broker
