// An index holds nothing that its segment does not, so appending, reopening and rebuilding all go through add().
#include "reference_broker/log/index/segment_index.hpp"

#include <spdlog/spdlog.h>

namespace broker {

SegmentIndex::SegmentIndex(OpenFiles& files, const std::string& directory, const LogConfig& config,
                           const Segment& segment)
    : config_(config),
      base_offset_(segment.base_offset),
      offsets_(files, offset_file(directory, base_offset_, ".index"), sizeof(std::int32_t)),
      times_(files, offset_file(directory, base_offset_, ".timeindex"), sizeof(protocol::Timestamp)) {
  if (!fits(segment)) {
    remove();
    if (segment.size > 0) spdlog::info("{}: building its indexes", segment.file.path());
  }
  greatest_ = times_.last().value_or(greatest_);
  for (BatchWalk walk(segment, offsets_.last() ? offsets_.last()->value : 0);
       const auto batch = walk.next_if_whole();) {
    add(*batch);
    write_if_due();
  }
}

// Looks only at the last entries, so that opening a log does not take longer as it grows.
bool SegmentIndex::fits(const Segment& segment) const {
  if (!offsets_.is_sound() || !times_.is_sound()) return false;
  const IndexFile::Entry last = offsets_.last().value_or(IndexFile::Entry{0, 0});
  if (last.value < 0) return false;
  std::int64_t last_offset = -1;
  protocol::Timestamp greatest = protocol::no_timestamp;
  for (BatchWalk walk(segment, last.value); const auto batch = walk.next_if_whole();) {
    const bool is_indexed = offsets_.last() && batch->position == static_cast<Position>(last.value);
    last_offset = batch->header.last_offset() - base_offset_;
    if (is_indexed && last_offset != last.key) return false;
    if (is_indexed) greatest = batch->header.max_timestamp;
  }
  if (offsets_.last() && last_offset < 0) return false;
  if (!times_.last()) return greatest < 0;
  return times_.last()->key >= greatest && times_.last()->value <= last_offset;
}

void SegmentIndex::add(const StoredBatch& batch) {
  const auto offset = static_cast<std::int32_t>(batch.header.last_offset() - base_offset_);
  if (batch.header.max_timestamp > greatest_.key) greatest_ = {batch.header.max_timestamp, offset};
  const auto position = static_cast<std::int64_t>(batch.position);
  const std::int64_t unindexed_bytes = position - (offsets_.last() ? offsets_.last()->value : 0);
  if (unindexed_bytes <= config_.index_interval_bytes) return;
  offsets_.add({offset, static_cast<std::int32_t>(position)});
  add_time_entry();
}

// Only a new greatest timestamp is entered, which keeps the file sorted in whatever order the records' times come.
void SegmentIndex::add_time_entry() {
  if (greatest_.key > (times_.last() ? times_.last()->key : protocol::no_timestamp)) times_.add(greatest_);
}

bool SegmentIndex::has_room_for(const protocol::BatchHeader& next) const {
  const auto max_bytes = static_cast<std::size_t>(config_.segment_index_bytes);
  // The time index keeps one place for the entry that seals it.
  return offsets_.count() < max_bytes / offsets_.entry_bytes() &&
         times_.count() + 1 < max_bytes / times_.entry_bytes() &&
         next.last_offset() - base_offset_ <= std::numeric_limits<std::int32_t>::max();
}

void SegmentIndex::write_if_due() {
  constexpr std::size_t entries_in_a_write = 32;
  if (offsets_.pending_count() < entries_in_a_write) return;
  times_.write_pending();
  offsets_.write_pending();
}

void SegmentIndex::seal() {
  add_time_entry();
  times_.write_pending();
  offsets_.write_pending();
}

void SegmentIndex::remove() {
  offsets_.remove();
  times_.remove();
}

Position SegmentIndex::position_for_offset(protocol::Offset offset) const {
  const std::optional<IndexFile::Entry> entry = offsets_.floor(offset - base_offset_);
  return entry ? static_cast<std::uint32_t>(entry->value) : 0;
}

Position SegmentIndex::position_for_time(protocol::Timestamp time) const {
  const std::optional<IndexFile::Entry> entry = times_.floor(time);
  return entry ? position_for_offset(base_offset_ + entry->value) : 0;
}

}  // namespace broker
