// The order matters throughout: first the flush, and only then the file that says that it happened.
#include "reference_broker/log/recovery/recovery.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "reference_broker/log/disk/flush_files.hpp"

namespace broker {
namespace {

// Adds the files that hold the offsets from `from` up to `end`, and the directory that holds their names.
void add_files_to_flush(std::vector<std::string>& paths, const Log& log, protocol::Offset from, protocol::Offset end) {
  for (auto segment = log.segments().rbegin(); segment != log.segments().rend(); ++segment) {
    if (segment->base_offset >= end) continue;
    for (const char* suffix : {".log", ".index", ".timeindex"}) {
      paths.push_back(offset_file(log.directory(), segment->base_offset, suffix));
    }
    if (segment->base_offset <= from) break;
  }
  if (from == 0) paths.push_back(log.directory() + "/partition.metadata");
  paths.push_back(log.directory());
}

}  // namespace

Recovery::Recovery(OpenFiles& files, const std::filesystem::path& log_dir)
    : files_(files),
      log_dir_(log_dir),
      marker_(log_dir / ".kafka_cleanshutdown"),
      stopped_cleanly_(size_of_file(marker_).has_value()),
      points_(log_dir / "recovery-point-offset-checkpoint") {}

void Recovery::repair(PartitionDirectory& directory, protocol::Offset start_offset) {
  if (stopped_cleanly_) return;
  const protocol::Offset end_offset = repair_of(directory).end_offset();
  directory.segments = repairs_.extract(directory.path).mapped().apply();
  if (end_offset >= start_offset) return;
  // Clients were told that the offsets before the start are gone for good, so an empty segment goes on from there.
  spdlog::warn("{} ends at offset {}, before its start: the next offset is {}", directory.path, end_offset,
               start_offset);
  File file(files_, offset_file(directory.path, start_offset, ".log"));
  file.truncate(0);
  directory.segments.push_back({start_offset, std::move(file)});
}

void Recovery::forget(const std::string& log_name) {
  points_.set(log_name, 0);
  points_after_flush_.erase(log_name);
}

StoredLog Recovery::look_at(const PartitionDirectory& directory) {
  if (!stopped_cleanly_) {
    const LogRepair& repair = repair_of(directory);
    return {&files_, &directory, repair.segments(), 0, repair.end_offset(), repair.stale_from()};
  }
  const StoredLog log = cleanly_stopped_log(files_, directory);
  // A clean stop leaves each recovery point at its log's end.
  if (log.end_offset >= point_of(directory.path)) return log;
  throw std::runtime_error(
      fmt::format("{} has lost the offsets from {} to {} since the last stop, which was clean. Restore it from a copy, "
                  "or remove .kafka_cleanshutdown to have those offsets used again",
                  directory.path, log.end_offset, point_of(directory.path) - 1));
}

protocol::Offset Recovery::point_of(const std::string& directory) const {
  return points_.get(std::filesystem::path(directory).filename().string());
}

LogRepair& Recovery::repair_of(const PartitionDirectory& directory) {
  return repairs_.try_emplace(directory.path, files_, directory, point_of(directory.path)).first->second;
}

void Recovery::begin() {
  if (stopped_cleanly_) {
    File(files_, marker_).remove();
    sync_path(log_dir_);
  } else if (std::ranges::any_of(repairs_, [](const auto& entry) { return !entry.second.segments().empty(); })) {
    spdlog::info("no clean stop is on record: checked the logs");
  }
  // A crash may have interrupted a partition's removal, or Kafka had put it off.
  std::error_code ignored;
  for (const std::string& name : names_in(log_dir_)) {
    if (is_set_aside_for(name, "delete")) std::filesystem::remove_all(log_dir_ + "/" + name, ignored);
  }
}

void Recovery::advance_points(const Logs& logs) {
  if (flush_.valid()) {
    if (flush_.wait_for(Millis(0)) != std::future_status::ready) return;
    const auto flushed = std::exchange(points_after_flush_, {});
    flush_.get();
    for (const auto& [name, point] : flushed) points_.set(name, point);
    files_.guard.check();
    points_.save();
  }
  std::vector<std::string> paths;
  for (const auto& [name, log] : logs) {
    const protocol::Offset finished = log.segments().back().base_offset;
    if (finished == 0 || finished <= points_.get(name)) continue;
    add_files_to_flush(paths, log, points_.get(name), finished);
    points_after_flush_[name] = finished;
  }
  if (!paths.empty()) flush_ = std::async(std::launch::async, flush_files, log_dir_, std::move(paths));
}

void Recovery::mark_clean_stop(const Logs& logs) {
  std::vector<std::string> paths;
  for (const auto& [name, log] : logs) {
    const bool untouched = log.end_offset() == 0 || (stopped_cleanly_ && points_.get(name) == log.end_offset());
    if (!untouched) add_files_to_flush(paths, log, points_.get(name), log.end_offset());
    points_.set(name, log.end_offset());
  }
  flush_files(log_dir_, paths);
  points_.save();
  replace_file(marker_, R"({"version":0,"brokerEpoch":-1})", Survives::power_cut);
}

}  // namespace broker
