// The promises of idempotence, of a log's start, and of fetch sessions.
#pragma once

#include "tester/storm/history.hpp"

namespace tester::storms {

// InitProducerId never gives an id twice.
Finding check_producer_ids(const History& history);

// A producer's batches for one partition are judged one at a time, by their epochs and sequences.
Finding check_sequences(const History& history);

// A batch is refused if its CRC is wrong, and only then.
Finding check_validation(const History& history);

// DeleteRecords moves a log's start at least as far as it asks, the start never goes back, and nothing before it is
// served. `check_log` sees to it that the start goes no further than it may.
Finding check_log_start(const History& history);

// A session's id is its own, each of its epochs is accepted once, and it stays closed.
Finding check_session_epochs(const History& history);

// A fetch in a session keeps the promises of `check_log` and `check_waits` for all of the session's partitions. No
// session forgets a partition, and each has one accepted fetch at a time.
Finding check_session_fetches(const History& history);

}  // namespace tester::storms
