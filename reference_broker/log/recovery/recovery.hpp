// Knows how much of each log must be checked at a start. After a clean stop, which leaves a marker file, nothing must.
// After a crash, all that lies past the log's recovery point: the offset up to which it is known to be on the disk.
#pragma once

#include <filesystem>
#include <future>

#include "reference_broker/log/disk/offset_checkpoint.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/log/recovery/log_repair.hpp"
#include "reference_broker/log/recovery/stored_log.hpp"

namespace broker {

class Recovery {
 public:
  using Logs = std::map<std::string, Log, std::less<>>;

  // Changes no file.
  Recovery(OpenFiles& files, const std::filesystem::path& log_dir);

  // What the log in this directory will hold once it has been opened, but for its start offset. Changes no file.
  // Throws std::runtime_error if it has been damaged or cut since a clean stop.
  StoredLog look_at(const PartitionDirectory& directory);

  // Call it before the first log is opened. Takes the marker away, and finishes what was being deleted.
  void begin();

  // Before a log is opened, after it, and when it is deleted. A recovery point must not outlive its records.
  void repair(PartitionDirectory& directory, protocol::Offset start_offset);
  void note_opened(const Log& log) { points_.fit_to(log.name(), log.end_offset()); }
  void forget(const std::string& log_name);

  // Call it from time to time. It flushes finished segments on another thread, since a gigabyte takes seconds, and
  // moves the recovery points past those that an earlier call has flushed.
  void advance_points(const Logs& logs);

  // Once every log's files are complete.
  void mark_clean_stop(const Logs& logs);

 private:
  protocol::Offset point_of(const std::string& directory) const;
  LogRepair& repair_of(const PartitionDirectory& directory);

  OpenFiles& files_;
  std::string log_dir_;
  std::string marker_;
  bool stopped_cleanly_;
  OffsetCheckpoint points_;
  std::map<std::string, LogRepair> repairs_;  // by directory: planned, and not yet applied

  std::map<std::string, protocol::Offset> points_after_flush_;
  std::future<void> flush_;
};

}  // namespace broker
