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

}  // namespace

void repair_log(OpenFiles& files, const std::string& directory, protocol::Offset recovery_point) {
  std::vector<Segment> segments = list_segments(files, directory);
  const auto remove_indexes = [&](const Segment& segment) {
    for (const char* suffix : {".index", ".timeindex"}) {
      File(files, offset_file(directory, segment.base_offset, suffix)).remove();
    }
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
