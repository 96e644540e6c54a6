// A disk writes pages in any order, so after a power cut a file may have its full length and rubbish inside. Only the
// CRC can tell. What follows a bad batch goes with it: a log is a prefix of what was appended, or it is nothing.
#include "reference_broker/log/recovery/log_repair.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/crc.hpp>

namespace broker {
namespace {

struct SoundPrefix {
  Position size = 0;
  protocol::Offset end_offset = 0;
  std::string_view fault;  // of what follows it
};

SoundPrefix sound_prefix_of(const Segment& segment) {
  constexpr Position piece_bytes = 1024 * 1024;
  SoundPrefix sound{0, segment.base_offset, "is not whole"};
  protocol::Bytes piece;
  while (const std::optional<StoredBatch> first = BatchWalk(segment, sound.size).next_if_whole()) {
    piece.resize(std::max<Position>(first->size(), std::min(piece_bytes, segment.size - sound.size)));
    segment.file.read(sound.size, piece);
    for (protocol::ByteView rest = piece; const auto batch = protocol::take_batch(rest);) {
      const protocol::BatchHeader header = protocol::read_batch_header(*batch);
      if (header.magic != protocol::batch_magic || header.crc != protocol::compute_batch_crc(*batch)) {
        return {sound.size, sound.end_offset, "fails its CRC"};
      }
      // The base offset is outside the CRC. And a log whose offsets went back could end before its start.
      if (header.base_offset < sound.end_offset || header.last_offset_delta < 0 ||
          header.base_offset - segment.base_offset > std::numeric_limits<std::int32_t>::max()) {
        return {sound.size, sound.end_offset, "has an offset that cannot be"};
      }
      sound.size += batch->size();
      sound.end_offset = header.last_offset() + 1;
    }
  }
  return sound;
}

}  // namespace

// Such a message has its size and its magic where a batch does, and between them a CRC-32 of all that follows.
void check_not_legacy(const Segment& segment, Position position) {
  namespace layout = protocol::batch_layout;
  if (segment.size - position <= layout::magic) return;
  const protocol::Bytes front = segment.file.read(position, layout::magic + 1);
  const Position size = layout::leader_epoch + protocol::load_big_endian<std::uint32_t>(&front[layout::length]);
  if (front[layout::magic] >= protocol::batch_magic || size <= layout::magic || size > segment.size - position) return;
  const protocol::Bytes checked = segment.file.read(position + layout::magic, size - layout::magic);
  boost::crc_32_type crc;
  crc.process_bytes(checked.data(), checked.size());
  if (crc.checksum() != protocol::load_big_endian<std::uint32_t>(&front[layout::leader_epoch])) return;
  throw std::runtime_error(
      fmt::format("{} holds messages in format v{}, from before Kafka 0.11, which this broker cannot read. With Kafka, "
                  "copy that topic's records to a new topic, and delete it",
                  segment.file.path(), front[layout::magic]));
}

LogRepair::LogRepair(OpenFiles& files, const PartitionDirectory& directory, protocol::Offset recovery_point)
    : files_(files), directory_(directory.path) {
  for (const Segment& one : directory.segments)
    segments_.push_back({one.base_offset, File(files, one.file.path()), one.size});
  plan_swaps(directory);
  for (std::size_t i = 0; i < segments_.size(); ++i) {
    if (i + 1 < segments_.size() && segments_[i + 1].base_offset <= recovery_point) continue;
    Segment& segment = segments_[i];
    stale_from_ = std::min(stale_from_, segment.base_offset);
    const SoundPrefix sound = sound_prefix_of(segment);
    end_offset_ = sound.end_offset;
    if (sound.size == segment.size) continue;

    check_not_legacy(segment, sound.size);
    cut_ = fmt::format("the batch at byte {} {}. Cut {} bytes and {} later segment(s); the next offset is {}",
                       sound.size, sound.fault, segment.size - sound.size, segments_.size() - i - 1, sound.end_offset);
    segment.size = sound.size;
    for (; segments_.size() > i + 1; segments_.pop_back()) after_the_cut_.push_back(segments_.back().base_offset);
  }
}

// Kafka compacts some segments into a new one. It names that `.cleaned` while it writes and `.swap` once it is whole,
// then removes the old ones, and then takes the suffix off. In between, only the swap file has those records.
void LogRepair::plan_swaps(const PartitionDirectory& directory) {
  for (const protocol::Offset base : directory.offsets_of(".log.swap")) {
    // Of several new segments the last is renamed first, and no old one goes before all are whole.
    const std::vector<protocol::Offset> unfinished = directory.offsets_of(".log.cleaned");
    if (!unfinished.empty() && unfinished.front() <= base) {
      abandoned_swaps_.push_back(base);
      continue;
    }
    const std::string path = offset_file(directory_, base, ".log.swap");
    Segment swap{base, File(files_, path), size_of_file(path).value_or(0)};
    const protocol::Offset end = std::max(sound_prefix_of(swap).end_offset, base + 1);
    const auto first = std::ranges::lower_bound(segments_, base, {}, &Segment::base_offset);
    const auto last = std::ranges::lower_bound(segments_, end, {}, &Segment::base_offset);
    for (auto old = first; old != last; ++old) swapped_out_.push_back(old->base_offset);
    segments_.insert(segments_.erase(first, last), std::move(swap));
    stale_from_ = std::min(stale_from_, base);
  }
}

std::vector<Segment> LogRepair::apply() {
  apply_swaps();
  // Newest first and the cut last, so that a crash in between finds the same fault again.
  for (const protocol::Offset base : after_the_cut_) {
    remove_files_at(base, {".index", ".timeindex", ".txnindex", ".log", ".log.swap"});
  }
  for (const Segment& segment : segments_) {
    if (segment.base_offset >= stale_from_) remove_files_at(segment.base_offset, {".index", ".timeindex", ".txnindex"});
  }
  if (!cut_.empty()) {
    spdlog::warn("{}: {}", segments_.back().file.path(), cut_);
    sync_path(directory_);
    segments_.back().file.truncate(segments_.back().size);
  }
  return std::move(segments_);
}

void LogRepair::apply_swaps() {
  for (const protocol::Offset base : abandoned_swaps_) {
    remove_files_at(base, {".index.swap", ".timeindex.swap", ".txnindex.swap", ".log.swap"});
  }
  for (const protocol::Offset old : swapped_out_) remove_files_at(old, {".index", ".timeindex", ".txnindex", ".log"});
  for (Segment& segment : segments_) {
    if (!segment.file.path().ends_with(".swap")) continue;
    remove_files_at(segment.base_offset, {".index", ".timeindex", ".index.swap", ".timeindex.swap", ".txnindex.swap"});
    sync_path(directory_);
    File renamed(files_, offset_file(directory_, segment.base_offset, ".log"));
    if (std::rename(segment.file.path().c_str(), renamed.path().c_str()) != 0)
      throw_storage_error("rename", segment.file.path());
    spdlog::info("{}: finished the compaction that Kafka had begun", segment.file.path());
    segment.file = std::move(renamed);
  }
}

void LogRepair::remove_files_at(protocol::Offset offset, std::initializer_list<std::string_view> suffixes) const {
  for (const std::string_view suffix : suffixes) File(files_, offset_file(directory_, offset, suffix)).remove();
}

}  // namespace broker
