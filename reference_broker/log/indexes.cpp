// Passes each of the log's questions to the index of the segment that it is about.
#include "reference_broker/log/indexes.hpp"

namespace broker {

Indexes::Indexes(const Log& log) : log_(log) {
  for (const Segment& finished : log.segments().first(log.segments().size() - 1)) index_of(finished).seal();
}

SegmentIndex& Indexes::index_of(const Segment& segment) {
  return by_base_offset_.try_emplace(segment.base_offset, log_, segment).first->second;
}

void Indexes::before_drop(const Segment& oldest) {
  index_of(oldest).remove();
  by_base_offset_.erase(oldest.base_offset);
}

void Indexes::closing() {
  if (log_.segments().back().size > 0) active().seal();
}

Position Indexes::skip_to_offset(const Segment& segment, protocol::Offset offset) {
  return segment.size == 0 ? 0 : index_of(segment).position_for_offset(offset);
}

Position Indexes::skip_to_time(const Segment& segment, protocol::Timestamp time) {
  const SegmentIndex& index = index_of(segment);
  return index.max_timestamp() < time ? segment.size : index.position_for_time(time);
}

std::optional<protocol::Timestamp> Indexes::max_timestamp(const Segment& segment) {
  return index_of(segment).max_timestamp();
}

}  // namespace broker
