// A history, sorted by partition into what the log's promises are about.
#pragma once

#include "protocol/codes.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

// One partition of a Produce, a Fetch or a DeleteRecords.
struct PartitionExchange {
  TopicPartition partition;
  const Json* asked = nullptr;
  const Json* answer = nullptr;  // null if there is no reply, or the reply lacks it
};

// In the order of the request. Empty for any other API.
std::vector<PartitionExchange> partitions_of(const Operation& operation, const History& history);

// Of one of those entries.
Bytes records_in(const Json& entry);
protocol::ErrorCode error_in(const Json& entry);

// What a batch is known by. A broker sets the fields before it.
std::string unchanging_part(ByteView batch);

// Retention may take a batch of this time as soon as it is stored, so it counts as a deletion of all up to its end.
constexpr protocol::Timestamp expired_timestamp = 1;

struct SentBatch {
  const Operation* produce = nullptr;  // the first that carried it
  std::size_t sends = 0;
  std::int64_t records = 0;
  std::size_t bytes = 0;
  bool may_be_stored = false;  // false if every send was refused

  // The earliest reply that shows it to be stored. Under acks 0 that may be a later one on its connection.
  const Operation* stored_by = nullptr;
};

// A reply that gives a batch's offset: an acknowledgement, or a fetch's.
struct Sighting {
  std::size_t batch = 0;
  protocol::Offset base = 0;
  const Operation* by = nullptr;
};

// One partition of a fetch's reply.
struct LogRead {
  const Operation* fetch = nullptr;
  protocol::Offset offset = 0;
  bool is_out_of_range = false;  // and then nothing below is known
  protocol::Offset high_watermark = 0;
  protocol::Offset log_start = 0;
  bool is_reply_empty = false;  // in all of its partitions
};

struct Deletion {
  const Operation* request = nullptr;
  protocol::Offset before = 0;
};

struct PartitionEvents {
  protocol::Offset seeded_end = 0;
  std::vector<SentBatch> batches;  // in the order of sending, as the others are
  std::vector<Sighting> sightings;
  std::vector<LogRead> reads;
  std::vector<Deletion> deletions;
};

struct LogEvents {
  std::map<TopicPartition, PartitionEvents> partitions;
  Finding breach;  // of a reply that is wrong by itself. Then the rest is incomplete
};

LogEvents read_log_events(const History& history);

}  // namespace tester::storms
