// One partition's part in a Fetch: finding its log, and wording what was read from it.
#pragma once

#include "protocol/messages/fetch.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

using WantedPartition = protocol::FetchRequest::FetchPartition;
using FetchedPartition = protocol::FetchResponse::PartitionData;

// A topic as a fetch calls it: by name, or from v13 by id, which a recreated topic does not inherit (KIP-516).
using TopicHandle = std::variant<std::string, protocol::TopicId>;

constexpr bool fetches_by_id(protocol::Version version) { return version >= 13; }

template <class TopicEntry>
TopicHandle handle_of(const TopicEntry& entry, protocol::Version version) {
  return fetches_by_id(version) ? TopicHandle(entry.topic_id) : TopicHandle(entry.topic);
}

// Null if there is no such topic or partition.
Log* log_to_fetch(const Topics& topics, const TopicHandle& topic, protocol::PartitionIndex index);

// Chooses the records, once the partition is known to be there.
using ReadLog = std::function<ReadResult(const Log& log, const WantedPartition& wanted)>;

FetchedPartition fetch_partition(const Topics& topics, const TopicHandle& topic, const WantedPartition& wanted,
                                 const ReadLog& read);

// A partition joins the entry before it if that is of the same topic. So a reply keeps the order of reading.
void add_fetched(protocol::FetchResponse& response, const TopicHandle& topic, FetchedPartition partition);

// Every partition that the request lists, in its order. Each fails alone.
protocol::FetchResponse fetch_listed(const Topics& topics, const protocol::FetchRequest& request,
                                     protocol::Version version, const ReadLog& read);

}  // namespace broker
