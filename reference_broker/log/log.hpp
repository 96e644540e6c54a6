// One partition's log: a directory of segments, to which batches are appended and from which they are read by offset.
#pragma once

#include <algorithm>

#include "protocol/records.hpp"
#include "reference_broker/log/append.hpp"
#include "reference_broker/log/disk/partition_directory.hpp"
#include "reference_broker/log/disk/reserved_space.hpp"
#include "reference_broker/log/index/indexes.hpp"
#include "reference_broker/log/log_config.hpp"
#include "reference_broker/log/producers/producer_snapshots.hpp"
#include "reference_broker/log/producers/producers.hpp"
#include "reference_broker/log/segment.hpp"

namespace broker {

// stage: fetch-partitions
struct ReadResult {
  protocol::ErrorCode error = protocol::ErrorCode::none;  // or offset_out_of_range, kafka_storage_error
  protocol::Records records;
};

// `append` and `read` answer a failing disk with an error code. All else throws StorageError.
class Log {
 public:
  // The directory must exist.
  Log(OpenFiles& files, PartitionDirectory directory, const LogConfig& config = {});
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;

  protocol::Offset start_offset() const { return start_offset_; }
  // The offset that the next record gets. How far clients may read is for the log's Replica to say.
  protocol::Offset end_offset() const { return end_offset_; }

  // Takes the `records` field of a Produce request, which must be exactly one batch.
  AppendResult append(protocol::ByteView records, protocol::Timestamp now);

  // stage: durable-groups
  // Takes one batch that the broker built itself, unchecked.
  void append_own(protocol::ByteView batch) {
    const protocol::BatchHeader header = protocol::read_batch_header(batch);
    make_room_for(header, header.max_timestamp);
    write(header, batch);
  }

  // stage: fetch-partitions
  // As Fetch reads: from the batch that holds `offset` to the limit or the segment's end, so the last batch may be
  // cut, and no batch from `bound` on. A first batch over the limit is sent whole if `at_least_one_batch`, and
  // otherwise nothing is.
  ReadResult read(protocol::Offset offset, protocol::Offset bound, std::size_t max_bytes,
                  bool at_least_one_batch) const;
  // The headers from the batch that holds `offset`, or else the next one, to the log's end.
  BatchWalk walk_from(protocol::Offset offset) const;

  // stage: share-acquire
  // These two batches and all between them, in whichever segments.
  protocol::Records read_batches(const StoredBatch& first, const StoredBatch& last) const;

  const LogConfig& config() const { return config_; }
  void set_config(const LogConfig& config) { config_ = config; }  // stage: alter-configs

  // Stamped on every appended batch. It starts as that of the last batch, or 0, and never goes down.
  std::int32_t leader_epoch() const { return leader_epoch_; }
  void raise_leader_epoch(std::int32_t epoch) { leader_epoch_ = std::max(leader_epoch_, epoch); }

  std::string_view name() const { return std::string_view(directory_).substr(directory_.rfind('/') + 1); }
  const std::string& directory() const { return directory_; }
  OpenFiles& files() const { return files_; }
  // Never empty. The last is the active one.
  std::span<const Segment> segments() const { return std::span(segments_).subspan(dropped_count_); }

  Producers& producers() { return producers_; }              // stage: idempotence
  const Producers& producers() const { return producers_; }  // stage: idempotence

  // stage: segments
  // Starts a new segment, unless the last one is empty.
  void roll();

  // stage: indexes
  const SegmentIndex& index_of(const Segment& segment) const { return indexes_.of(segment); }
  // Completes the log's files, as the broker stops.
  void close();

  // stage: delete-records
  // Hides the records before `offset`, which is at most the end, and deletes the segments that hold no others.
  void advance_start(protocol::Offset offset);

  Position size_bytes() const;  // stage: retention

  // stage: restart
  // Returns when all that was appended would survive a power cut.
  void flush();
  void flush_if_due(Instant now);

 private:
  void find_end();
  AppendResult validate_and_write(IncomingBatch& batch, protocol::Timestamp now);
  protocol::Offset write(protocol::BatchHeader header, protocol::ByteView batch);
  void finish_write(const StoredBatch& batch);  // stage: segments
  Position walk_start(const Segment& segment, protocol::Offset offset) const;
  void drop_oldest_segment();  // stage: delete-records

  // stage: fetch-partitions
  protocol::Records slice(const Segment& segment, Position position, std::size_t size) const;

  // stage: segments
  void make_room_for(protocol::BatchHeader next, protocol::Timestamp now);
  bool needs_roll(const protocol::BatchHeader& next, protocol::Timestamp now);
  void check_active_segment();
  void check_active_segment_once();

  OpenFiles& files_;
  std::string directory_;
  LogConfig config_;
  std::vector<Segment> segments_;
  std::size_t dropped_count_ = 0;  // so many at the front are deleted
  protocol::Offset start_offset_ = 0;
  protocol::Offset end_offset_ = 0;
  std::int32_t leader_epoch_ = 0;
  Producers producers_;                                   // stage: idempotence
  mutable Indexes indexes_{files_, directory_, config_};  // stage: indexes

  // stage: segments
  std::optional<protocol::Timestamp> first_timestamp_;  // the greatest in the active segment's first batch
  std::optional<protocol::Timestamp> active_since_;     // when this process began to fill the active segment
  std::optional<FileIdentity> active_identity_;
  std::optional<std::uint64_t> arrivals_at_check_;
  ReservedSpace reserved_space_;

  // stage: restart
  ProducerSnapshots snapshots_;
  std::optional<protocol::Offset> flushed_segment_;  // the base offset of the segment that was active at the last flush
  std::int64_t unflushed_records_ = 0;
  Instant flush_checked_at_;
};

}  // namespace broker
