// Finds what Kafka's transactions have left in a log. This broker serves every record as committed, which is right
// only if no transaction is open and no aborted record can still be fetched.
#pragma once

#include "reference_broker/log/log.hpp"
#include "reference_broker/log/recovery/stored_log.hpp"

namespace broker {

struct UncommittedRecords {
  struct Place {
    std::int64_t producer_id;
    protocol::Offset offset;
  };

  std::optional<Place> open;     // where a transaction without a marker starts
  std::optional<Place> aborted;  // the last aborted record
};

// After a clean stop it reads the producers' snapshot and the .txnindex files, and batches only where those point.
// `reads_all` is for a log that is likely to have transactions: a broker without them may have written the snapshot.
UncommittedRecords find_uncommitted_records(const StoredLog& log, bool reads_all);

// stage: durable-groups
// The same question of a log that is open. It reads every batch's header.
bool holds_aborted_records(const Log& log);

}  // namespace broker
