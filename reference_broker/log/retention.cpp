// Only whole segments go, and only from the front: one that must stay protects all that follow it.
#include "reference_broker/log/retention.hpp"

#include <spdlog/spdlog.h>
#include <sys/stat.h>

#include "reference_broker/log/time_lookup.hpp"

namespace broker {
namespace {

// Records need not have timestamps. Then the file's own says when the last was written.
protocol::Timestamp newest_time_in(const Log& log, const Segment& segment) {
  if (const protocol::Timestamp greatest = max_timestamp_of(log, segment); greatest >= 0) return greatest;
  struct stat status {};
  if (::stat(segment.file.path().c_str(), &status) != 0) throw_storage_error("look at", segment.file.path());
  return Millis(std::chrono::seconds(status.st_mtime)).count();
}

}  // namespace

void apply_retention(Log& log, protocol::Timestamp now) {
  const LogConfig& config = log.config();
  if (!config.delete_old) return;
  std::size_t expired = 0;
  auto bytes_after = static_cast<std::int64_t>(log.size_bytes());
  for (const Segment& segment : log.segments()) {
    if (segment.size == 0 && &segment == &log.segments().back()) break;
    bytes_after -= static_cast<std::int64_t>(segment.size);
    const bool enough_without = bytes_after >= config.retention_bytes;
    if (!enough_without && now - newest_time_in(log, segment) <= config.retention_time.count()) break;
    ++expired;
  }
  if (expired == 0) return;
  const bool all_expired = expired == log.segments().size();
  log.advance_start(log.segments()[all_expired ? expired - 1 : expired].base_offset);
  if (all_expired) {
    // An empty segment stays behind, whose name remembers the next offset. On a full disk, the others have made room.
    log.roll();
    log.advance_start(log.end_offset());
  }
  spdlog::info("{}: retention deleted {} segment(s); the log starts at {}", log.name(), expired, log.start_offset());
}

}  // namespace broker
