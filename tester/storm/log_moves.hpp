// The moves with which a race writes to a log, reads it, and deletes from it.
#pragma once

#include "tester/storm/log_clients.hpp"
#include "tester/storm/races.hpp"

namespace tester::storms {

constexpr const char* storm_delete_records = "DeleteRecords v2";
constexpr const char* storm_init_producer_id = "InitProducerId v5";

Move init_producer_id();
Move produce_move(const TopicPartition& partition, const Bytes& batch);
Move fetch_move(const Storm& storm, const TopicPartition& partition, protocol::Offset offset);
Move delete_records_move(const TopicPartition& partition, protocol::Offset before);

// As the epoch of a fetch.
constexpr std::int32_t opens_session = 0;
constexpr std::int32_t closes_session = -1;

Move session_fetch(const Storm& storm, std::int32_t id, std::int32_t epoch, const Positions& positions,
                   Millis max_wait = {});

// Moves each end past the batches that these operations have had acknowledged.
void note_ends(Positions& ends, const std::vector<const Operation*>& operations, const History& history);

// These allow the errors that other checkers judge: of a fetch's offset and a batch's CRC, or of a session.
Finding check_storage_errors(const History& history);
Finding check_session_errors(const History& history);

}  // namespace tester::storms
