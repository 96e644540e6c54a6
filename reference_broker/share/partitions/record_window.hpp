// The state of every record between a share partition's start and end offsets. Neighbours in the same state are kept
// as one run, and runs are indexed, so no question asked here walks the window, however many records are locked.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "reference_broker/common/clock.hpp"

namespace broker {

// Both ends are included, as on the wire.
struct OffsetRange {
  protocol::Offset first = 0;
  protocol::Offset last = 0;

  std::int64_t size() const { return last - first + 1; }
  bool operator==(const OffsetRange&) const = default;
};

// The numbers are those that Kafka stores.
enum class RecordState : std::int8_t { available = 0, acquired = 1, acknowledged = 2, archived = 4 };

struct Delivery {
  RecordState state = RecordState::available;
  std::int16_t count = 0;   // how often the record was acquired
  std::string holder;       // the member id, while acquired
  Instant lock_deadline{};  // while acquired

  bool finished() const { return state == RecordState::acknowledged || state == RecordState::archived; }
  bool operator==(const Delivery&) const = default;
};

struct RecordRun {
  OffsetRange offsets;
  Delivery delivery;

  bool operator==(const RecordRun&) const = default;
};

class RecordWindow {
 public:
  using Runs = std::map<protocol::Offset, RecordRun>;  // by last offset, so lower_bound finds a record's run

  explicit RecordWindow(protocol::Offset start) : start_(start), end_(start) {}

  protocol::Offset start() const { return start_; }
  protocol::Offset end() const { return end_; }  // one past the last record
  std::int64_t size() const { return end_ - start_; }
  std::int64_t finished_count() const { return finished_count_; }
  const Runs& runs() const { return runs_; }

  // The run of a record in the window.
  const RecordRun& run_at(protocol::Offset offset) const { return runs_.lower_bound(offset)->second; }

  // The first available record at or after `from`, or else end().
  protocol::Offset first_available(protocol::Offset from) const;

  // Each is null if there is none, and lasts until the window changes.
  const RecordRun* first_to_expire() const;                       // stage: share-lock-expiry
  const RecordRun* first_held_by(std::string_view member) const;  // stage: share-close

  // Adds records, available and never delivered, until the window reaches `end`.
  void extend_to(protocol::Offset end);

  // `offsets` must lie in the window.
  void set(OffsetRange offsets, Delivery delivery);

  // Forgets the records before `start`, whatever their state.
  void move_start(protocol::Offset start);

 private:
  void split_before(protocol::Offset offset);
  void insert_merging(RecordRun run);
  void insert(RecordRun run);
  RecordRun remove(Runs::const_iterator run);

  protocol::Offset start_;
  protocol::Offset end_;
  std::int64_t finished_count_ = 0;
  Runs runs_;  // cover the window without a gap

  // Indexes, which name a run by its last offset. Only insert() and remove() touch them.
  std::set<protocol::Offset> available_;
  std::set<std::pair<Instant, protocol::Offset>> by_deadline_;
  std::map<std::string, std::set<protocol::Offset>, std::less<>> by_holder_;
};

}  // namespace broker
