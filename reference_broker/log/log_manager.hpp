// All the logs in the broker's directory, and the files beside them that speak of them all.
#pragma once

#include <filesystem>
#include <map>

#include "reference_broker/log/disk/offset_checkpoint.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/log/recovery/recovery.hpp"

namespace broker {

// Everything throws StorageError, unless it says otherwise.
class LogManager {
 public:
  explicit LogManager(std::filesystem::path log_dir) : log_dir_(std::move(log_dir)) {}

  // Opens the log of this name, such as "orders-0", or creates it. One that is left from another topic of the same
  // name is moved aside.
  Log& open(const std::string& name, protocol::TopicId topic_id, const LogConfig& config);

  // stage: delete-topics
  // Destroys the log, also if its directory then cannot be deleted. That is renamed with `new_id` first.
  void remove(const Log& log, protocol::Uuid new_id);

  // stage: idempotence
  // A log on which the disk fails is reported, and the others still get their turn. False if there was one.
  bool for_each(const std::function<void(Log&)>& work);

  // stage: indexes
  // Completes every log's files, as the broker stops.
  void close();

  // stage: restart
  // Reads what the last run left beside the logs. Changes no file.
  void read_checkpoints();
  // A start asks much of each partition's directory before it opens the log, so the listing is kept until then.
  const PartitionDirectory& listing_of(const std::string& name);
  void forget_listings() { listings_.clear(); }
  // A log's files say only where its first segment starts. These keep what DeleteRecords hid in the middle of that
  // from coming back at a restart.
  void note_start_offset(const Log& log);
  void save_start_offsets() { start_offsets_->save(); }

  // stage: crash-recovery
  // What the log of this name will hold once it has been opened. Changes no file.
  StoredLog look_at(const std::string& name);
  void begin_recovery() { recovery_->begin(); }
  void advance_recovery_points() { recovery_->advance_points(logs_); }

  OpenFiles files;

 private:
  PartitionDirectory list(const std::string& name);

  std::filesystem::path log_dir_;
  std::map<std::string, Log, std::less<>> logs_;
  std::map<std::string, PartitionDirectory> listings_;  // stage: restart
  std::optional<OffsetCheckpoint> start_offsets_;       // stage: restart
  std::optional<Recovery> recovery_;                    // stage: crash-recovery
};

}  // namespace broker
