// The order matters throughout: first the flush, and only then the file that says that it happened.
#include "reference_broker/log/recovery.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "reference_broker/log/flush_files.hpp"
#include "reference_broker/log/log_repair.hpp"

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

// Finishes the removals that a crash interrupted, or that Kafka had put off.
void remove_doomed_directories(const std::filesystem::path& log_dir) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(log_dir, ignored)) {
    constexpr std::size_t ending_letters = std::string_view(".0123456789abcdef0123456789abcdef-delete").size();
    const std::string ending = entry.path().extension();
    if (ending.size() == ending_letters && ending.ends_with("-delete")) std::filesystem::remove_all(entry, ignored);
  }
}

}  // namespace

// Keeps a recovery point from outliving the records that it speaks of.
class Recovery::Part : public LogPart {
 public:
  Part(Log& log, Recovery& recovery) : log_(log), recovery_(recovery) {}

  void opened() override {
    recovery_.points_.fit_to(log_);
    subscription_ = log_.subscribe([this](LogEvent event) {
      if (event != LogEvent::removed) return;
      recovery_.points_.set(log_.name(), 0);
      recovery_.points_after_flush_.erase(std::string(log_.name()));
    });
  }

 private:
  Log& log_;
  Recovery& recovery_;
  Subscription subscription_;
};

Recovery::Recovery(Storage& storage, const std::filesystem::path& log_dir)
    : storage_(storage),
      log_dir_(log_dir),
      marker_(log_dir / ".kafka_cleanshutdown"),
      stopped_cleanly_(size_of_file(marker_).has_value()),
      points_(log_dir / "recovery-point-offset-checkpoint") {
  if (stopped_cleanly_) {
    File(storage.files, marker_).remove();
    sync_path(log_dir);
  } else {
    const bool used_before = size_of_file(log_dir / "__cluster_metadata-0").has_value();
    if (used_before) spdlog::info("no clean stop is on record: checking the logs");
    storage.before_open.emplace_back([this](const std::string& directory) {
      repair_log(storage_.files, directory, points_.get(std::filesystem::path(directory).filename().string()));
    });
  }
  remove_doomed_directories(log_dir);
  storage.add_part<Part>(*this);
  storage.after_close.emplace_back([this] { mark_clean_stop(); });
}

void Recovery::advance_points() {
  if (flush_.valid()) {
    if (flush_.wait_for(Millis(0)) != std::future_status::ready) return;
    const auto flushed = std::exchange(points_after_flush_, {});
    flush_.get();
    for (const auto& [name, point] : flushed) points_.set(name, point);
    points_.save();
  }
  std::vector<std::string> paths;
  for (const auto& [name, log] : storage_.logs) {
    const protocol::Offset finished = log->segments().back().base_offset;
    if (finished == 0 || finished <= points_.get(name)) continue;
    add_files_to_flush(paths, *log, points_.get(name), finished);
    points_after_flush_[name] = finished;
  }
  if (!paths.empty()) flush_ = std::async(std::launch::async, flush_files, log_dir_, std::move(paths));
}

void Recovery::mark_clean_stop() {
  std::vector<std::string> paths;
  for (const auto& [name, log] : storage_.logs) {
    const bool untouched = log->end_offset() == 0 || (stopped_cleanly_ && points_.get(name) == log->end_offset());
    if (!untouched) add_files_to_flush(paths, *log, points_.get(name), log->end_offset());
    points_.set(name, log->end_offset());
  }
  flush_files(log_dir_, paths);
  points_.save();
  replace_file(marker_, R"({"version":0,"brokerEpoch":-1})", Survives::power_cut);
}

}  // namespace broker
