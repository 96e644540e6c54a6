// A log's way in and out of the directory.
#include "reference_broker/log/log_manager.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/common/invariant.hpp"
#include "reference_broker/common/stage.hpp"

namespace broker {

Log& LogManager::open(const std::string& name, protocol::TopicId topic_id, const LogConfig& config) {
  if (has(Stage::segments)) files.guard.check();
  PartitionDirectory directory = list(name);
  directory.claim_for(topic_id);
  if (has(Stage::crash_recovery)) {
    if (directory.segments.empty()) start_offsets_->fit_to(name, 0);  // what is stored is an earlier topic's
    recovery_->repair(directory, start_offsets_->get(name));
  }
  decltype(logs_) opening;  // it joins the others only once nothing can fail
  Log& log = opening.try_emplace(name, files, std::move(directory), config).first->second;
  if (has(Stage::restart)) {
    start_offsets_->fit_to(name, log.end_offset());
    log.advance_start(start_offsets_->get(name));
  }
  if (has(Stage::crash_recovery)) recovery_->note_opened(log);
  logs_.merge(opening);
  invariant(opening.empty(), "a directory has one open log");
  return log;
}

PartitionDirectory LogManager::list(const std::string& name) {
  if (has(Stage::restart)) {
    if (auto listed = listings_.extract(name); listed && listed.mapped().topic_id) return std::move(listed.mapped());
  }
  return {files, log_dir_ / name};
}

// stage: delete-topics
void LogManager::remove(const Log& log, protocol::Uuid new_id) {
  const auto removed = logs_.extract(std::string(log.name()));
  if (has(Stage::restart)) start_offsets_->set(removed.key(), 0);
  if (has(Stage::crash_recovery)) recovery_->forget(removed.key());
  remove_partition_directory(log.directory(), new_id);
}

// stage: idempotence
bool LogManager::for_each(const std::function<void(Log&)>& work) {
  bool all_done = true;
  for (auto& [name, log] : logs_) {
    try {
      work(log);
    } catch (const StorageError& error) {
      spdlog::error("{}", error.what());
      all_done = false;
    }
  }
  return all_done;
}

// stage: indexes
void LogManager::close() {
  files.guard.check();
  if (!for_each(&Log::close)) return;
  if (has(Stage::restart)) save_start_offsets();
  if (has(Stage::crash_recovery)) recovery_->mark_clean_stop(logs_);
}

// stage: restart
void LogManager::read_checkpoints() {
  start_offsets_.emplace(log_dir_ / "log-start-offset-checkpoint");
  if (has(Stage::crash_recovery)) recovery_.emplace(files, log_dir_);
}

// stage: restart
const PartitionDirectory& LogManager::listing_of(const std::string& name) {
  return listings_.try_emplace(name, files, log_dir_ / name).first->second;
}

// stage: restart
void LogManager::note_start_offset(const Log& log) {
  if (log.start_offset() > log.segments().front().base_offset) start_offsets_->set(log.name(), log.start_offset());
}

// stage: crash-recovery
StoredLog LogManager::look_at(const std::string& name) {
  StoredLog log = recovery_->look_at(listing_of(name));
  if (!log.segments.empty()) log.start_offset = std::max(log.segments.front().base_offset, start_offsets_->get(name));
  return log;
}

}  // namespace broker
