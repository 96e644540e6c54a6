// Uses a segment's offset index where it can be trusted, and never builds one.
#include "reference_broker/log/recovery/stored_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference_broker/log/index/index_file.hpp"
#include "reference_broker/log/recovery/log_repair.hpp"

namespace broker {
namespace {

// A place in the segment before which no batch reaches the offset.
Position indexed_position(const StoredLog& log, const Segment& segment, protocol::Offset offset) {
  if (segment.base_offset >= log.stale_from || offset <= segment.base_offset) return 0;
  if (segment.size <= BatchWalk::window_bytes) return 0;
  const IndexFile index(*log.files, offset_file(log.directory->path, segment.base_offset, ".index"),
                        sizeof(std::int32_t));
  const auto entry = index.is_sound() ? index.floor(offset - segment.base_offset) : std::nullopt;
  if (!entry || entry->value <= 0) return 0;
  const auto batch = BatchWalk(segment, entry->value).next_if_whole();
  return batch && batch->header.last_offset() == segment.base_offset + entry->key ? batch->position : 0;
}

}  // namespace

BatchWalk StoredLog::walk_from(protocol::Offset offset) const {
  if (offset >= end_offset) return BatchWalk(std::span<const Segment>{});
  auto segment = std::ranges::upper_bound(segments, offset, {}, &Segment::base_offset);
  if (segment != segments.begin()) --segment;
  return BatchWalk({segment, segments.end()}, indexed_position(*this, *segment, offset), offset);
}

StoredLog cleanly_stopped_log(OpenFiles& files, const PartitionDirectory& directory) {
  StoredLog log{&files, &directory, directory.segments};
  if (log.segments.empty()) return log;
  const Segment& active = log.segments.back();
  log.end_offset = active.base_offset;
  Position whole_bytes = indexed_position(log, active, std::numeric_limits<protocol::Offset>::max());
  for (BatchWalk walk(active, whole_bytes); const auto batch = walk.next_if_whole();) {
    if (batch->header.magic != protocol::batch_magic || batch->header.last_offset() < active.base_offset) break;
    log.end_offset = batch->header.last_offset() + 1;
    whole_bytes = batch->end();
  }
  if (whole_bytes == active.size) return log;
  check_not_legacy(active, whole_bytes);
  // No write was under way, so whatever follows the damage was acknowledged.
  throw std::runtime_error(
      fmt::format("{} is damaged at byte {}, although the last stop was clean. Restore it from a copy, or remove "
                  ".kafka_cleanshutdown to have its last {} bytes cut",
                  active.file.path(), whole_bytes, active.size - whole_bytes));
}

}  // namespace broker
