// Notices that a broker's files have been taken from under it. Writes to an open file go on succeeding after it is
// removed or renamed, and a name may come to mean another broker's file, so neither can be trusted unchecked.
#pragma once

#include <sys/types.h>

#include "reference_broker/log/log.hpp"
#include "reference_broker/metadata/metadata_replay.hpp"

namespace broker {

// What tells a file from another that has taken its name.
using FileIdentity = std::pair<dev_t, ino_t>;

// Checks the log directory and its metadata log: before a file is opened or removed, and before metadata is written.
class DirectoryGuard {
 public:
  // Takes both as they are now.
  DirectoryGuard(std::string log_dir, const MetadataLogEnd& metadata);

  // Throws StorageError.
  void check() const;

 private:
  // It is kept open, or a new file could be given its number.
  struct Held {
    explicit Held(std::string name);

    std::string path;
    Descriptor descriptor;
    FileIdentity identity;
  };

  Held directory_;
  const MetadataLogEnd& metadata_;
  mutable std::optional<Held> metadata_segment_;  // empty until it has been written to
};

// Checks a log's active segment, and so the directories above it, before the log changes.
class SegmentGuard : public LogPart {
 public:
  // `reads` counts how often the broker has read from any client.
  SegmentGuard(const Log& log, const std::uint64_t& reads) : log_(log), reads_(reads) {}

  // A repeated batch is acknowledged without a write.
  std::optional<AppendResult> check(IncomingBatch& batch, protocol::Timestamp now) override;
  void before_change() override;
  void before_roll() override { check_segment(); }
  void rolled() override { identity_.reset(); }
  void before_drop(const Segment& /*oldest*/) override { check_segment(); }
  void closing() override { check_segment(); }

 private:
  void check_segment();

  const Log& log_;
  const std::uint64_t& reads_;
  std::optional<std::uint64_t> reads_at_check_;
  std::optional<FileIdentity> identity_;
};

}  // namespace broker
