// One attempt to read a Fetch's partitions: finds each one's replica, and words what was read from it.
#pragma once

#include "protocol/messages/fetch.hpp"
#include "reference_broker/fetch/byte_budget.hpp"
#include "reference_broker/fetch/fetch_failures.hpp"
#include "reference_broker/fetch/topic_handle.hpp"
#include "reference_broker/replica/replica_manager.hpp"

namespace broker {

using WantedPartition = protocol::FetchRequest::FetchPartition;
using FetchedPartition = protocol::FetchResponse::PartitionData;

LeaderReplica leader_to_fetch(ReplicaManager& replicas, const TopicHandle& topic, const WantedPartition& wanted);

struct FetchReader {
  // Every partition that the request lists, in its order. Each fails alone.
  protocol::FetchResponse read_listed(const protocol::FetchRequest& request);
  FetchedPartition read_partition(const TopicHandle& topic, const WantedPartition& wanted);
  ReadResult read_records(const Replica& replica, const WantedPartition& wanted);

  ReplicaManager& replicas;
  protocol::Version version;
  std::int8_t isolation_level;
  ByteBudget budget;        // stage: fetch-limits
  FetchFailures& failures;  // stage: fetch-long-poll
};

// A partition joins the entry before it if that is of the same topic. So a reply keeps the order of reading.
void add_fetched(protocol::FetchResponse& response, const TopicHandle& topic, FetchedPartition partition);

}  // namespace broker
