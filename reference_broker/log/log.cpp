// Opening a log, and appending to it.
#include "reference_broker/log/log.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "reference_broker/common/invariant.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/log/validation/batch_validation.hpp"
#include "reference_broker/log/validation/compressed_batches.hpp"

namespace broker {

Log::Log(OpenFiles& files, PartitionDirectory directory, const LogConfig& config)
    : files_(files), directory_(directory.path), config_(config), segments_(std::move(directory.segments)) {
  if (segments_.empty()) {
    segments_.push_back({0, File(files, offset_file(directory_, 0, ".log"))});
    segments_.back().file.descriptor();
  }
  start_offset_ = segments_.front().base_offset;
  if (has(Stage::indexes)) {
    for (const Segment& finished : segments().first(segments_.size() - 1)) indexes_.of(finished).seal();
  }
  find_end();
  if (has(Stage::restart)) snapshots_.load(*this, directory, producers_);
}

// No file says where a log ends: its last batch does.
void Log::find_end() {
  Segment& active = segments_.back();
  end_offset_ = active.base_offset;
  Position whole_bytes = walk_start(active, std::numeric_limits<protocol::Offset>::max());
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

// A place in the segment before which no batch reaches this offset.
Position Log::walk_start(const Segment& segment, protocol::Offset offset) const {
  if (has(Stage::indexes)) {
    if (segment.size > 0) return indexes_.of(segment).position_for_offset(offset);
  }
  return 0;
}

AppendResult Log::append(protocol::ByteView records, protocol::Timestamp now) {
  using protocol::ErrorCode;
  const std::optional<protocol::ByteView> bytes = protocol::take_batch(records);
  if (!bytes || !records.empty()) {
    return refused_append(ErrorCode::invalid_record, "the records of a partition must be exactly one whole batch");
  }
  IncomingBatch batch{protocol::read_batch_header(*bytes), *bytes};
  AppendResult result;
  try {
    result = validate_and_write(batch, now);
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    result = refused_append(ErrorCode::kafka_storage_error, error.what());
  }
  result.inflated_bytes = batch.inflated_bytes;  // stage: compression
  return result;
}

AppendResult Log::validate_and_write(IncomingBatch& batch, protocol::Timestamp now) {
  if (has(Stage::batch_validation)) {
    if (auto refusal = validate_batch(batch, config_, now)) return std::move(*refusal);
  }
  if (has(Stage::compression)) {
    if (auto refusal = validate_compression(batch, config_, now)) return std::move(*refusal);
  }
  if (has(Stage::segments)) {
    if (batch.header.size_bytes() > config_.segment_bytes) {
      return refused_append(protocol::ErrorCode::record_list_too_large,
                            fmt::format("the batch has {} bytes, and a segment holds {}", batch.header.size_bytes(),
                                        config_.segment_bytes));
    }
    // Kafka rolls even for a batch that turns out to be a repeat. Our segments are to end where its do.
    make_room_for(batch.header, now);
  }
  if (has(Stage::idempotence)) {
    if (auto answer = producers_.check(batch.header)) return std::move(*answer);
  }
  const bool stamped = batch.header.has(protocol::batch_attribute::log_append_time);
  return {.base_offset = write(batch.header, batch.bytes),
          .append_time = stamped ? batch.header.max_timestamp : protocol::no_timestamp};
}

protocol::Offset Log::write(protocol::BatchHeader header, protocol::ByteView batch) {
  namespace layout = protocol::batch_layout;
  header.base_offset = end_offset_;
  header.leader_epoch = leader_epoch_;

  // The two fields that the broker sets lie before the CRC's range, so the rest goes to the file as it came.
  std::array<std::uint8_t, layout::magic> front{};
  protocol::store_big_endian(&front[layout::base_offset], header.base_offset);
  protocol::store_big_endian(&front[layout::length], header.length);
  protocol::store_big_endian(&front[layout::leader_epoch], header.leader_epoch);
  Segment& active = segments_.back();
  invariant(active.base_offset <= header.base_offset, "a segment holds no offset before the one in its name");
  const StoredBatch stored{header, &active, active.size};
  active.file.append(active.size, front, batch.subspan(front.size()));
  if (has(Stage::segments)) finish_write(stored);

  // From here on the batch is in the log for good, and nothing fails.
  active.size = stored.end();
  end_offset_ = header.last_offset() + 1;
  if (has(Stage::idempotence)) producers_.remember(header);
  if (has(Stage::indexes)) indexes_.of(active).add(stored);
  return header.base_offset;
}

// stage: segments
// What else a write asks of the disk. If that fails, the append does, and its batch is taken out of the file again.
void Log::finish_write(const StoredBatch& batch) {
  try {
    reserved_space_.reserve_after(batch);
    if (has(Stage::indexes)) indexes_.of(*batch.segment).write_if_due();
    if (has(Stage::restart)) {
      unflushed_records_ += batch.header.last_offset_delta + 1;
      if (unflushed_records_ >= config_.flush_messages) flush();
    }
  } catch (const StorageError&) {
    segments_.back().file.truncate(batch.position);
    throw;
  }
}

}  // namespace broker
