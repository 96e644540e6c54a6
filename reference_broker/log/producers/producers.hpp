// Idempotence. A producer that gets no answer sends its batch again, and cannot know whether the first copy arrived.
// So it numbers its records, and the log remembers each producer's last batches.
#pragma once

#include <map>

#include "reference_broker/log/append.hpp"

namespace broker {

using ProducerId = std::int64_t;
using Sequence = std::int32_t;  // counts a producer's records in one partition, and wraps from 2^31-1 to 0

Sequence sequence_after(Sequence sequence, std::int64_t steps);

class Producers {
 public:
  // A producer has at most this many requests in flight, so it never sends an older batch again.
  static constexpr std::size_t remembered_batches = 5;

  struct Batch {
    Sequence first_sequence;
    std::int32_t last_offset_delta;
    protocol::Offset base_offset;
    protocol::Timestamp max_timestamp;

    Sequence last_sequence() const { return sequence_after(first_sequence, last_offset_delta); }
  };

  struct Producer {
    std::int16_t epoch = 0;
    std::vector<Batch> batches;  // oldest first
    protocol::Timestamp last_timestamp = protocol::no_timestamp;

    // stage: restart
    // Only a log that Kafka wrote has transactions. Kafka needs these back, to fence and to end them.
    std::int32_t coordinator_epoch = -1;
    protocol::Offset transaction_start = protocol::no_offset;  // of the one that is open
  };

  // Empty for the producer's next batch. A repeat gets the first copy's result, and any other batch an error.
  std::optional<AppendResult> check(const protocol::BatchHeader& header) const;

  // Returns the producer, for what its batch's header does not say. Null if the batch has none.
  Producer* remember(const protocol::BatchHeader& stored);

  // Producers do not say goodbye. This drops those whose last batch is from before `time`.
  void forget_idle_since(protocol::Timestamp time);

  const std::map<ProducerId, Producer>& all() const { return producers_; }

 private:
  std::map<ProducerId, Producer> producers_;
};

}  // namespace broker
