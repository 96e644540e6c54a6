// A disk writes pages in any order, so after a power cut a file may have its full length and rubbish inside. Only the
// CRC can tell. What follows a bad batch goes with it: a log is a prefix of what was appended, or it is nothing.
#include "reference_broker/log/log_repair.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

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
  while (const std::optional<StoredBatch> first = BatchWalk(segment, sound.size).next()) {
    piece.resize(std::max<Position>(first->size(), std::min(piece_bytes, segment.size - sound.size)));
    segment.file.read(sound.size, piece);
    for (protocol::ByteView rest = piece; const auto batch = protocol::take_batch(rest);) {
      const protocol::BatchHeader header = protocol::read_batch_header(*batch);
      if (header.magic != protocol::batch_magic || header.crc != protocol::compute_batch_crc(*batch)) {
        return {sound.size, sound.end_offset, "fails its CRC"};
      }
      // The base offset is outside the CRC.
      if (header.base_offset < sound.end_offset ||
          header.base_offset - segment.base_offset > std::numeric_limits<std::int32_t>::max()) {
        return {sound.size, sound.end_offset, "has an offset that cannot be"};
      }
      sound.size += batch->size();
      sound.end_offset = header.last_offset() + 1;
    }
  }
  return sound;
}

void remove_files_at(OpenFiles& files, const std::string& directory, protocol::Offset offset,
                     std::initializer_list<std::string_view> suffixes) {
  for (const std::string_view suffix : suffixes) File(files, offset_file(directory, offset, suffix)).remove();
}

// Kafka compacts some segments into a new one. It names that `.cleaned` while it writes and `.swap` once it is whole,
// then removes the old ones, and then takes the suffix off. In between, only the swap file has those records.
void finish_swaps(OpenFiles& files, const std::string& directory) {
  for (const protocol::Offset base : offsets_of_files(directory, ".log.swap")) {
    // Of several new segments the last is renamed first, and no old one goes before all are whole.
    const std::vector<protocol::Offset> unfinished = offsets_of_files(directory, ".log.cleaned");
    if (!unfinished.empty() && unfinished.front() <= base) {
      remove_files_at(files, directory, base, {".index.swap", ".timeindex.swap", ".log.swap"});
      continue;
    }
    const std::string path = offset_file(directory, base, ".log.swap");
    const protocol::Offset end = sound_prefix_of({base, File(files, path), size_of_file(path).value_or(0)}).end_offset;
    for (const protocol::Offset old : offsets_of_files(directory, ".log")) {
      if (old > base && old < end) remove_files_at(files, directory, old, {".index", ".timeindex", ".log"});
    }
    remove_files_at(files, directory, base, {".index", ".timeindex", ".index.swap", ".timeindex.swap"});
    sync_path(directory);
    if (std::rename(path.c_str(), offset_file(directory, base, ".log").c_str()) != 0)
      throw_storage_error("rename", path);
    spdlog::info("{}: finished the compaction that Kafka had begun", path);
  }
}

}  // namespace

void repair_log(OpenFiles& files, const std::string& directory, protocol::Offset recovery_point) {
  finish_swaps(files, directory);
  std::vector<Segment> segments = list_segments(files, directory);
  const auto remove_indexes = [&](const Segment& segment) {
    remove_files_at(files, directory, segment.base_offset, {".index", ".timeindex"});
  };
  for (std::size_t i = 0; i < segments.size(); ++i) {
    if (i + 1 < segments.size() && segments[i + 1].base_offset <= recovery_point) continue;
    remove_indexes(segments[i]);
    const SoundPrefix sound = sound_prefix_of(segments[i]);
    if (sound.size == segments[i].size) continue;

    spdlog::warn("{}: the batch at byte {} {}. Cut {} bytes and {} later segment(s); the next offset is {}",
                 segments[i].file.path(), sound.size, sound.fault, segments[i].size - sound.size,
                 segments.size() - i - 1, sound.end_offset);
    // Newest first and the cut last, so that a crash in between finds the same fault again.
    for (; segments.size() > i + 1; segments.pop_back()) {
      remove_indexes(segments.back());
      segments.back().file.remove();
    }
    sync_path(directory);
    segments[i].file.truncate(sound.size);
  }
}

}  // namespace broker
