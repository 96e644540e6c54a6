// The controllers that vote on the metadata log. This broker holds no elections, but it must not append to a log that
// others vote on, and Kafka will not start on a log until it knows who does.
#pragma once

#include "protocol/record_batch.hpp"
#include "reference_broker/metadata/identity.hpp"

namespace broker {

// Empty unless this is a control batch that names the voters.
std::vector<protocol::NodeId> voters_named_in(const protocol::BatchHeader& header, protocol::ByteView batch);

// Throws std::runtime_error unless this node is the only voter, or nothing names any. `voters` are the log's.
void check_sole_voter(const Identity& identity, std::vector<protocol::NodeId> voters);

// stage: create-topics
// Writes the snapshot at offset 0 with this node as the one voter, as `kafka-storage.sh format --standalone` does.
void write_first_voters(const Identity& identity);

}  // namespace broker
