// One share group's progress through one partition: a state machine for each record, with no sockets and no clock.
//
//                    acquire (count + 1)                    accept
//     AVAILABLE  ------------------------->  ACQUIRED  ---------------->  ACKNOWLEDGED
//         ^                                   |    |
//         |       release, lock expiry,       |    |      reject, gap
//         +--------- session closed ----------+    +------------------->  ARCHIVED
//                          |                                                 ^
//                          +--------- if count has reached the limit --------+
//
// Renewing keeps a record ACQUIRED, with a later deadline. The two states on the right are final, and the start
// offset moves past such records as soon as nothing unfinished stands before them.
#pragma once

#include "protocol/codes.hpp"
#include "reference_broker/share/partitions/record_window.hpp"
#include "reference_broker/share/share_configs.hpp"

namespace broker {

// stage: share-acknowledge
// The numbers are those on the wire. A gap is an offset at which the member found no record.
enum class AcknowledgeType : std::int8_t { gap = 0, accept = 1, release = 2, reject = 3, renew = 4 };

// stage: share-acknowledge
struct Acknowledgement {
  OffsetRange offsets;
  AcknowledgeType type = AcknowledgeType::accept;
};

class SharePartition {
 public:
  explicit SharePartition(protocol::Offset start) : window_(start) {}

  const RecordWindow& window() const { return window_; }

  // Brings the log's records up to `end` into the window, as AVAILABLE.
  void admit(protocol::Offset end) { window_.extend_to(end); }

  // AVAILABLE to ACQUIRED. `offsets` must lie in one available run.
  void acquire(OffsetRange offsets, std::string_view member, Instant lock_deadline);

  // stage: share-acknowledge
  // Applies all of these, which rise and do not overlap, or else none: INVALID_RECORD_STATE if the member does not
  // hold a record, and INVALID_REQUEST for one past the end. Records before the start offset are passed over.
  protocol::ErrorCode acknowledge(std::string_view member, std::span<const Acknowledgement> acknowledgements,
                                  const DeliveryPolicy& policy, Instant now);

  void expire_locks(const DeliveryPolicy& policy, Instant now);             // stage: share-lock-expiry
  void release_all(std::string_view member, const DeliveryPolicy& policy);  // stage: share-close

  // The log has lost its records before this offset, or those of this range: nobody can be given them any more.
  void skip_to(protocol::Offset log_start);
  void archive_missing(OffsetRange offsets);

  // stage: durable-share
  // Takes back a run that was stored.
  void restore(RecordRun run);

  // The runs that left ACQUIRED or were archived since the last call, in order. These must outlive a crash.
  std::vector<RecordRun> take_changes();

 private:
  void set_state(OffsetRange offsets, RecordState state);
  void drop_finished();

  // stage: share-acknowledge
  protocol::ErrorCode check_held(std::string_view member, OffsetRange offsets) const;
  void apply(OffsetRange offsets, AcknowledgeType type, const DeliveryPolicy& policy, Instant now);
  void release(OffsetRange offsets, const DeliveryPolicy& policy);

  RecordWindow window_;
  std::vector<RecordRun> changes_;
};

}  // namespace broker
