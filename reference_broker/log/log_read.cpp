// Reading a log: from an offset to the batch that holds it, and from there to bytes for a reply.
#include <spdlog/spdlog.h>

#include "reference_broker/log/log.hpp"

namespace broker {

BatchWalk Log::walk_from(protocol::Offset offset) const {
  if (offset >= end_offset_) return BatchWalk(std::span<const Segment>{});
  const std::span<const Segment> all = segments();
  auto segment = std::ranges::upper_bound(all, offset, {}, &Segment::base_offset);
  if (segment != all.begin()) --segment;
  return BatchWalk({segment, all.end()}, walk_start(*segment, offset), offset);
}

ReadResult Log::read(protocol::Offset offset, protocol::Offset bound, std::size_t max_bytes,
                     bool at_least_one_batch) const {
  if (offset < start_offset_ || offset > end_offset_) return {.error = protocol::ErrorCode::offset_out_of_range};
  if (offset >= bound || (max_bytes == 0 && !at_least_one_batch)) return {};
  try {
    const std::optional<StoredBatch> first = walk_from(offset).next();
    if (!first || (first->size() > max_bytes && !at_least_one_batch)) return {};
    const std::optional<StoredBatch> beyond = walk_from(bound).next();
    const Position end = beyond && beyond->segment == first->segment ? beyond->position : first->segment->size;
    const Position available = end - first->position;
    const std::size_t size = std::min<Position>(std::max(max_bytes, first->size()), available);
    return {.records = slice(*first->segment, first->position, size)};
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    return {.error = protocol::ErrorCode::kafka_storage_error};
  }
}

// stage: share-acquire
protocol::Records Log::read_batches(const StoredBatch& first, const StoredBatch& last) const {
  if (first.segment == last.segment) return slice(*first.segment, first.position, last.end() - first.position);
  protocol::Bytes joined;
  for (const Segment* segment = first.segment; segment != last.segment; ++segment) {
    const Position start = segment == first.segment ? first.position : 0;
    protocol::append(joined, segment->file.read(start, segment->size - start));
  }
  protocol::append(joined, last.segment->file.read(0, last.end()));
  return joined;
}

// Sending straight from the file saves two copies, but costs a system call of its own and keeps the file open.
protocol::Records Log::slice(const Segment& segment, Position position, std::size_t size) const {
  constexpr std::size_t min_lent_bytes = 16 * 1024;
  if (size < min_lent_bytes || !files().can_lend()) return segment.file.read(position, size);
  return protocol::FileRange{segment.file.descriptor(), position, size};
}

}  // namespace broker
