// One partition's log: a directory of segments, to which batches are appended and from which they are read by offset.
#pragma once

#include "protocol/uuid.hpp"
#include "reference_broker/log/listeners.hpp"
#include "reference_broker/log/log_config.hpp"
#include "reference_broker/log/storage.hpp"

namespace broker {

struct ReadResult {
  protocol::ErrorCode error = protocol::ErrorCode::none;  // or offset_out_of_range, kafka_storage_error
  protocol::Records records;
};

// `append` and `read` answer a failing disk with an error code. All else throws StorageError.
class Log {
 public:
  // Opens the directory, or creates it. One that is left from another topic of the same name is moved aside.
  Log(Storage& storage, const std::filesystem::path& directory, protocol::TopicId topic_id, LogConfig config = {});
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;
  ~Log();

  protocol::Offset start_offset() const { return start_offset_; }

  // The offset that the next record gets. On one node it is also the high watermark and the last stable offset.
  protocol::Offset end_offset() const { return end_offset_; }

  // Takes the `records` field of a Produce request, which must be exactly one batch.
  AppendResult append(protocol::ByteView records, protocol::Timestamp now);

  // Takes one batch that the broker built itself, unchecked, and returns its base offset.
  protocol::Offset append_own(protocol::ByteView batch);

  // As Fetch reads: from the batch that holds `offset` to the limit or the segment's end, so the last batch may be
  // cut. A first batch over the limit is sent whole if `at_least_one_batch`, and otherwise nothing is.
  ReadResult read(protocol::Offset offset, std::size_t max_bytes, bool at_least_one_batch) const;

  // These two batches and all between them, in whichever segments.
  protocol::Records read_batches(const StoredBatch& first, const StoredBatch& last) const;

  // The headers from the batch that holds `offset`, or else the next one, to the log's end.
  BatchWalk walk_from(protocol::Offset offset) const;

  [[nodiscard]] Subscription subscribe(LogListener listener) { return listeners_.add(std::move(listener)); }

  const LogConfig& config() const { return config_; }
  void set_config(const LogConfig& config) { config_ = config; }

  // Stamped on every appended batch. It starts as that of the last batch, or 0, and never goes down.
  std::int32_t leader_epoch() const { return leader_epoch_; }
  void raise_leader_epoch(std::int32_t epoch) { leader_epoch_ = std::max(leader_epoch_, epoch); }

  Position size_bytes() const;

  // Returns when all that was appended would survive a power cut.
  void flush();

  // Deletes the directory. Afterwards the log may only be destroyed.
  void remove();

  // Starts a new segment, unless the last one is empty.
  void roll();

  // Hides the records before `offset`, which is at most the end, and deletes the segments that hold no others.
  void advance_start(protocol::Offset offset);

  // For parts.
  std::string_view name() const { return std::string_view(directory_).substr(directory_.rfind('/') + 1); }
  const std::string& directory() const { return directory_; }
  OpenFiles& files() const { return storage_.files; }
  // Never empty. The last is the active one.
  std::span<const Segment> segments() const { return std::span(segments_).subspan(dropped_count_); }
  const std::vector<std::unique_ptr<LogPart>>& parts() const { return parts_; }

  // Null if the log has no such part.
  template <typename Part>
  Part* part() const {
    for (const auto& any : parts_) {
      if (auto* found = dynamic_cast<Part*>(any.get())) return found;
    }
    return nullptr;
  }

 private:
  void find_end();
  void drop_oldest_segment();
  AppendResult check_and_write(IncomingBatch& batch, protocol::Timestamp now);
  protocol::Offset write(protocol::BatchHeader header, protocol::ByteView batch);
  protocol::Records slice(const Segment& segment, Position position, std::size_t size) const;

  Storage& storage_;
  std::string directory_;
  LogConfig config_;
  std::vector<Segment> segments_;
  std::size_t dropped_count_ = 0;  // so many at the front are deleted
  protocol::Offset start_offset_ = 0;
  protocol::Offset end_offset_ = 0;
  std::int32_t leader_epoch_ = 0;
  std::optional<protocol::Offset> flushed_segment_;  // the base offset of the segment that was active at the last flush
  LogListeners listeners_;
  std::vector<std::unique_ptr<LogPart>> parts_;
};

}  // namespace broker
