// A segment is one file of a log: record batches, back to back, named after the first offset that it may hold.
#pragma once

#include "protocol/record_batch.hpp"
#include "reference_broker/log/disk/file.hpp"

namespace broker {

struct Segment {
  protocol::Offset base_offset;
  File file;
  Position size = 0;
};

// "<directory>/00000000000000000042.log"
std::string offset_file(const std::string& directory, protocol::Offset offset, std::string_view suffix);

// A batch where it lies. It is good until its log changes.
struct StoredBatch {
  protocol::BatchHeader header;
  const Segment* segment;
  Position position;

  std::size_t size() const { return static_cast<std::size_t>(header.size_bytes()); }
  Position end() const { return position + size(); }
  protocol::Bytes read() const { return segment->file.read(position, size()); }
};

// Steps from header to header without reading the records between. It is good until its log changes.
class BatchWalk {
 public:
  // One read brings the headers of many small batches.
  static constexpr std::size_t window_bytes = 8192;

  // Starts at `start` in the first segment, and leaves out the batches that end before the offset `from`.
  explicit BatchWalk(std::span<const Segment> segments, Position start = 0, protocol::Offset from = 0)
      : segments_(segments), position_(start), from_(from) {}
  explicit BatchWalk(const Segment& segment, Position start = 0) : BatchWalk({&segment, 1}, start) {}

  // Empty at the end. Throws StorageError where no whole batch starts, since to go on would pass over records.
  std::optional<StoredBatch> next();

  // For finding where a segment's whole batches end: it is empty there too.
  std::optional<StoredBatch> next_if_whole();

 private:
  std::optional<protocol::BatchHeader> header_here();

  std::span<const Segment> segments_;
  Position position_;
  protocol::Offset from_;

  bool follows_large_batch_ = false;  // then the next is likely large too, and only its header is read
  std::array<std::uint8_t, window_bytes> window_;
  Position window_start_ = 0;
  Position window_end_ = 0;
};

}  // namespace broker
