// Finds the batches in a log's files.
#include "reference_broker/log/segment.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace broker {

std::string offset_file(const std::string& directory, protocol::Offset offset, std::string_view suffix) {
  return fmt::format("{}/{:020}{}", directory, offset, suffix);
}

std::optional<StoredBatch> BatchWalk::next() {
  const std::optional<StoredBatch> batch = next_if_whole();
  if (batch || segments_.empty()) return batch;
  throw StorageError(
      fmt::format("{} is damaged at byte {}, where no whole batch starts", segments_.front().file.path(), position_));
}

std::optional<StoredBatch> BatchWalk::next_if_whole() {
  while (!segments_.empty()) {
    if (const std::optional<protocol::BatchHeader> header = header_here()) {
      const StoredBatch batch{*header, &segments_.front(), position_};
      position_ = batch.end();
      follows_large_batch_ = batch.size() > window_.size();
      if (header->last_offset() >= from_) return batch;
    } else if (position_ < segments_.front().size) {
      break;
    } else {
      segments_ = segments_.subspan(1);
      position_ = window_start_ = window_end_ = 0;
    }
  }
  return std::nullopt;
}

std::optional<protocol::BatchHeader> BatchWalk::header_here() {
  constexpr std::size_t header_bytes = protocol::batch_layout::header_bytes;
  const Segment& segment = segments_.front();
  if (position_ + header_bytes > segment.size) return std::nullopt;
  if (position_ + header_bytes > window_end_) {
    window_start_ = position_;
    window_end_ = std::min(position_ + (follows_large_batch_ ? header_bytes : window_.size()), segment.size);
    segment.file.read(window_start_, std::span(window_).first(window_end_ - window_start_));
  }
  const auto header = protocol::read_batch_header(std::span(window_).subspan(position_ - window_start_));
  const bool whole = header.size_bytes() >= std::int64_t{header_bytes} &&
                     position_ + static_cast<Position>(header.size_bytes()) <= segment.size;
  // Damaged bytes may hold any number, and the sum that gives the last offset must not overflow.
  const bool offsets_fit = header.base_offset >= 0 && header.base_offset < std::numeric_limits<std::int64_t>::max() / 2;
  return whole && offsets_fit ? std::optional(header) : std::nullopt;
}

}  // namespace broker
