// A log's life: opening it, appending to it, and removing its oldest segments or all of it.
#include "reference_broker/log/log.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "reference_broker/log/partition_directory.hpp"

namespace broker {

Log::Log(Storage& storage, const std::filesystem::path& directory, protocol::TopicId topic_id, LogConfig config)
    : storage_(storage), directory_(directory.string()), config_(config) {
  storage.files.check_directory();
  claim_partition_directory(directory_, topic_id);
  for (const auto& step : storage.before_open) step(directory_);
  segments_ = list_segments(storage.files, directory_);
  if (segments_.empty()) {
    segments_.push_back({0, File(storage.files, offset_file(directory_, 0, ".log"))});
    segments_.back().file.descriptor();
  }
  start_offset_ = segments_.front().base_offset;
  for (const auto& make_part : storage.parts) parts_.push_back(make_part(*this));
  find_end();
  for (const auto& part : parts_) part->opened();
  storage.logs[std::string(name())] = this;
}

Log::~Log() {
  const auto entry = storage_.logs.find(name());
  if (entry != storage_.logs.end() && entry->second == this) storage_.logs.erase(entry);
}

// No file says where a log ends: its last batch does.
void Log::find_end() {
  Segment& active = segments_.back();
  end_offset_ = active.base_offset;
  Position whole_bytes = 0;
  for (const auto& part : parts_) {
    whole_bytes = std::max(whole_bytes, part->skip_to_offset(active, std::numeric_limits<protocol::Offset>::max()));
  }
  for (BatchWalk walk(active, whole_bytes); const auto batch = walk.next_if_whole();) {
    end_offset_ = batch->header.last_offset() + 1;
    raise_leader_epoch(batch->header.leader_epoch);
    whole_bytes = batch->end();
  }
  if (whole_bytes == active.size) return;
  spdlog::warn("{}: cut the last {} bytes, which are not a whole batch", active.file.path(), active.size - whole_bytes);
  active.file.truncate(whole_bytes);
  active.size = whole_bytes;
}

AppendResult Log::append(protocol::ByteView records, protocol::Timestamp now) {
  using protocol::ErrorCode;
  const std::optional<protocol::ByteView> bytes = protocol::take_batch(records);
  if (!bytes || !records.empty()) {
    return refused_append(ErrorCode::invalid_record, "the records of a partition must be exactly one whole batch");
  }
  IncomingBatch batch{protocol::read_batch_header(*bytes), *bytes};
  AppendResult result = check_and_write(batch, now);
  result.inflated_bytes = batch.inflated_bytes;
  return result;
}

AppendResult Log::check_and_write(IncomingBatch& batch, protocol::Timestamp now) {
  try {
    for (const auto& part : parts_) {
      if (std::optional<AppendResult> answer = part->check(batch, now)) return std::move(*answer);
    }
    const bool stamped = batch.header.has(protocol::batch_attribute::log_append_time);
    return {.base_offset = write(batch.header, batch.bytes),
            .append_time = stamped ? batch.header.max_timestamp : protocol::no_timestamp};
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    return refused_append(protocol::ErrorCode::kafka_storage_error, error.what());
  }
}

protocol::Offset Log::append_own(protocol::ByteView batch) { return write(protocol::read_batch_header(batch), batch); }

protocol::Offset Log::write(protocol::BatchHeader header, protocol::ByteView batch) {
  namespace layout = protocol::batch_layout;
  for (const auto& part : parts_) part->before_change();
  header.base_offset = end_offset_;
  header.leader_epoch = leader_epoch_;
  if (std::ranges::any_of(parts_, [&](const auto& part) { return part->needs_roll(header); })) roll();

  // The two fields that the broker sets lie before the CRC's range, so the rest goes to the file as it came.
  std::array<std::uint8_t, layout::magic> front{};
  protocol::store_big_endian(&front[layout::base_offset], header.base_offset);
  protocol::store_big_endian(&front[layout::length], header.length);
  protocol::store_big_endian(&front[layout::leader_epoch], header.leader_epoch);
  Segment& active = segments_.back();
  const StoredBatch stored{header, &active, active.size};
  active.file.append(active.size, front, batch.subspan(front.size()));
  try {
    for (const auto& part : parts_) part->written(stored);
  } catch (const StorageError&) {
    active.file.truncate(active.size);
    throw;
  }

  active.size = stored.end();
  end_offset_ = header.last_offset() + 1;
  for (const auto& part : parts_) part->appended(stored);
  listeners_.notify(LogEvent::appended);
  return header.base_offset;
}

void Log::roll() {
  if (segments_.back().size == 0) return;
  for (const auto& part : parts_) part->before_roll();
  File file(files(), offset_file(directory_, end_offset_, ".log"));
  file.truncate(0);
  segments_.push_back({end_offset_, std::move(file)});
  for (const auto& part : parts_) part->rolled();
}

void Log::advance_start(protocol::Offset offset) {
  if (offset <= start_offset_) return;
  for (const auto& part : parts_) part->before_change();
  // Oldest first, so that a crash in between leaves a log without a hole.
  while (segments().size() > 1 && segments()[1].base_offset <= offset) drop_oldest_segment();
  start_offset_ = offset;
  listeners_.notify(LogEvent::start_moved);
}

void Log::drop_oldest_segment() {
  for (const auto& part : parts_) part->before_drop(segments().front());
  segments_[dropped_count_].file.remove();
  ++dropped_count_;
  start_offset_ = std::max(start_offset_, segments().front().base_offset);
  // Closing the gap moves every other segment, so that waits until half of them are gone.
  if (2 * dropped_count_ < segments_.size()) return;
  segments_.erase(segments_.begin(), segments_.begin() + static_cast<std::ptrdiff_t>(std::exchange(dropped_count_, 0)));
}

Position Log::size_bytes() const {
  Position total = 0;
  for (const Segment& segment : segments()) total += segment.size;
  return total;
}

void Log::flush() {
  for (auto segment = segments().rbegin(); segment != segments().rend(); ++segment) {
    if (flushed_segment_ && segment->base_offset < *flushed_segment_) break;
    segment->file.sync();
  }
  // A new file's name is part of its directory, which is flushed separately.
  if (flushed_segment_ != segments_.back().base_offset) sync_path(directory_);
  if (!flushed_segment_) sync_path(directory_ + "/..");
  flushed_segment_ = segments_.back().base_offset;
}

void Log::remove() {
  storage_.logs.erase(std::string(name()));
  listeners_.notify(LogEvent::removed);
  remove_partition_directory(directory_);  // last, since the log is over even if this fails
}

}  // namespace broker
