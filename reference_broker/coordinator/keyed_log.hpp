// A log that stores a map: each record sets a key, or removes it with a null value (a tombstone). Coordinators keep
// their state in one, and replay it at start-up. It is compacted, so its size follows the map's and not its history.
#pragma once

#include "reference_broker/coordinator/coordinator_record.hpp"
#include "reference_broker/replica/pending_commits.hpp"

namespace broker {

// It writes through a replica that somebody else owns, and notes each append in `pending`. Everything throws
// StorageError.
class KeyedLog {
 public:
  using Visitor = std::function<void(protocol::ByteView key, std::optional<protocol::ByteView> value)>;

  static constexpr Position default_min_compaction_bytes = 1024 * 1024;

  KeyedLog(Replica& replica, PendingCommits& pending, Position min_compaction_bytes = default_min_compaction_bytes);

  // Visits every record that is left, oldest first. Compaction keeps each key's last value, in their order.
  void replay(const Visitor& visit) const;
  static void replay(BatchWalk walk, const Visitor& visit);  // for a log that is not open

  // Writes one batch, so that a crash keeps all of these records or none. Then compacts, if the log has doubled.
  void write(std::span<const KeyedRecord> records, protocol::Timestamp now);

  // The steps of `write`, for an owner whose state is more than each key's last value, and who so knows better what
  // is live. `rewrite` puts those records in a new segment, and then deletes the older segments.
  void append(std::span<const KeyedRecord> records, protocol::Timestamp now);
  bool wants_rewrite() const;
  void rewrite(std::span<const KeyedRecord> live, protocol::Timestamp now);

  // Each key's last value, in the order in which they were written.
  KeyedRecords live_records() const { return live_records(log_.walk_from(log_.start_offset())); }
  static KeyedRecords live_records(const BatchWalk& walk);

 private:
  Replica& replica_;
  const Log& log_;
  PendingCommits& pending_;
  Position min_compaction_bytes_;
  Position rewritten_bytes_ = 0;
};

// Which partition of an internal topic holds a key such as a group id. Kafka looks there and nowhere else.
protocol::PartitionIndex coordinator_partition(std::string_view key, std::int32_t partition_count);

}  // namespace broker
