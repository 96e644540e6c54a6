// What became of each record of a share group, as far as a history shows.
#pragma once

#include "protocol/codes.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

constexpr std::int32_t opening_epoch = 0;
constexpr std::int32_t closing_epoch = -1;

// No reply has it, so the cases leave it at its default.
constexpr int delivery_limit = 5;

enum class Verdict : std::uint8_t { accept = 1, release = 2, reject = 3 };

struct AcquiredRange {
  TopicPartition partition;
  protocol::Offset first = 0;
  protocol::Offset last = 0;
  int count = 0;
};

std::vector<AcquiredRange> acquired_by(const Operation& fetch, const History& history);

struct Delivery {
  const Operation* fetch = nullptr;
  std::string member;
  int count = 0;
};

struct Acknowledgement {
  const Operation* by = nullptr;
  std::string member;
  Verdict verdict = Verdict::accept;
  protocol::ErrorCode error = protocol::ErrorCode::none;  // also if there was no reply

  bool may_have_counted() const { return error == protocol::ErrorCode::none; }
  bool has_finished_it() const { return may_have_counted() && by->is_answered() && verdict != Verdict::release; }

  // Also if the broker was stopped under it, and gave no reply or an error that is no refusal.
  bool may_have_finished_it() const;
};

struct RecordLife {
  const Operation* produce = nullptr;
  std::vector<Delivery> deliveries;  // by their counts
  std::vector<Acknowledgement> acknowledgements;

  // One that has had its last delivery may or may not come to an end, but it never comes again.
  bool needs_no_delivery() const;
};

struct GroupRecord {
  std::string group;
  TopicPartition partition;
  protocol::Offset offset = 0;

  bool operator<(const GroupRecord& other) const {
    return std::tie(group, partition, offset) < std::tie(other.group, other.partition, other.offset);
  }

  // `offset 4 of "amber-otter" partition 0`
  std::string name() const { return "offset " + std::to_string(offset) + " of " + partition.name(); }
};

struct Deliveries {
  // Each record that was produced, for each group that fetches, and any other that was delivered.
  std::map<GroupRecord, RecordLife> records;

  // By member: the request that closed its session, or the last one before it hung up. A member id has one session.
  std::map<std::string, const Operation*> session_ends;

  bool lacks_a_reply = false;  // to a fetch, which may have delivered anything
};

Deliveries read_deliveries(const History& history);

// The fetch has acquired a record that the other request had finished.
Breach comes_again(const GroupRecord& record, const Operation& finish, const Operation& fetch);

}  // namespace tester::storms
