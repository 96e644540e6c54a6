// Finds a log's files, and the batches in them.
#include "reference_broker/log/segment.hpp"

#include <dirent.h>
#include <fmt/format.h>

#include <algorithm>

#include "protocol/number.hpp"

namespace broker {

std::string offset_file(const std::string& directory, protocol::Offset offset, std::string_view suffix) {
  return fmt::format("{}/{:020}{}", directory, offset, suffix);
}

std::vector<protocol::Offset> offsets_of_files(const std::string& directory, std::string_view suffix) {
  constexpr std::size_t digits = 20;
  const auto close_listing = [](DIR* open) { ::closedir(open); };
  const std::unique_ptr<DIR, decltype(close_listing)> listing(::opendir(directory.c_str()), close_listing);
  if (!listing) throw_storage_error("list", directory);
  std::vector<protocol::Offset> offsets;
  while (const dirent* entry = ::readdir(listing.get())) {
    const std::string_view name = entry->d_name;
    if (name.size() != digits + suffix.size() || !name.ends_with(suffix)) continue;
    const auto offset = protocol::parse_number<protocol::Offset>(name.substr(0, digits));
    if (offset >= 0) offsets.push_back(*offset);
  }
  std::ranges::sort(offsets);
  return offsets;
}

std::vector<Segment> list_segments(OpenFiles& files, const std::string& directory) {
  std::vector<Segment> segments;
  for (const protocol::Offset base_offset : offsets_of_files(directory, ".log")) {
    const std::string path = offset_file(directory, base_offset, ".log");
    segments.push_back({base_offset, File(files, path), size_of_file(path).value_or(0)});
  }
  return segments;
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
