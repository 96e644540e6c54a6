// What the producers and readers of many storms send. The versions are those that the course teaches first.
#pragma once

#include "protocol/record_batch.hpp"
#include "tester/storm/storm.hpp"

namespace tester::storms {

constexpr const char* storm_produce = "Produce v11";
constexpr const char* storm_fetch = "Fetch v16";

// Each record's key is drawn, so no two batches are alike, and the checker knows each again by its bytes. The header
// may give a producer id, epoch and sequence. The size depends only on the two numbers.
Bytes unique_batch(Dice& dice, std::int64_t records, std::int64_t value_bytes = 12, protocol::BatchHeader header = {});

// The topic's list of partitions. A topic that is not there yet is added.
Json& partitions_under(Json& topics, const char* key, const std::string& topic, const char* list);

struct Append {
  TopicPartition partition;
  Bytes batch;
};

Json produce_body(const std::vector<Append>& appends, int acks = -1);

// Where a reader is in each of its partitions.
using Positions = std::map<TopicPartition, protocol::Offset>;

struct FetchTerms {
  Millis max_wait{};
  std::int64_t min_bytes = 1;
  std::int64_t partition_max_bytes = 1 << 20;
};

Json fetch_body(const Storm& storm, const Positions& positions, FetchTerms terms = {});

// Moves past the whole batches in a fetch's reply. False if there were none.
bool advance(Positions& positions, const Operation& fetch, const History& history);

// At offset 0 of each.
Positions starts_of(const std::vector<TopicPartition>& partitions);

// Fetches until nothing more comes. A storm ends so, to show the checker what the logs hold.
Task<> read_to_end(Storm& storm, Client& reader, Positions positions);

}  // namespace tester::storms
