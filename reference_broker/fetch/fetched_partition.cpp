#include "reference_broker/fetch/fetched_partition.hpp"

#include "reference_broker/metadata/leader_epoch.hpp"

namespace broker {
namespace {

const Topic* topic_to_fetch(const Topics& topics, const TopicHandle& handle) {
  return std::visit([&topics](const auto& key) { return topics.find(key); }, handle);
}

}  // namespace

Log* log_to_fetch(const Topics& topics, const TopicHandle& topic, protocol::PartitionIndex index) {
  const Topic* found = topic_to_fetch(topics, topic);
  return found == nullptr ? nullptr : found->log(index);
}

FetchedPartition fetch_partition(const Topics& topics, const TopicHandle& topic, const WantedPartition& wanted,
                                 const ReadLog& read) {
  using protocol::ErrorCode;
  const auto failed = [&wanted](ErrorCode error) {
    return FetchedPartition{
        .partition_index = wanted.partition, .error_code = error, .high_watermark = protocol::no_offset};
  };
  const Topic* found = topic_to_fetch(topics, topic);
  if (found == nullptr && std::holds_alternative<protocol::TopicId>(topic)) return failed(ErrorCode::unknown_topic_id);
  const Partition* partition = found == nullptr ? nullptr : found->partition(wanted.partition);
  if (partition == nullptr) return failed(ErrorCode::unknown_topic_or_partition);
  const Log* log = found->log(wanted.partition);
  if (log == nullptr) return failed(ErrorCode::kafka_storage_error);
  const ErrorCode stale = check_leader_epoch(wanted.current_leader_epoch, partition->leader_epoch);
  if (stale != ErrorCode::none) return failed(stale);

  ReadResult result = read(*log, wanted);
  if (result.error != ErrorCode::none) return failed(result.error);
  // With no other replica to wait for and no transaction, everything up to the log's end is committed and stable.
  return {.partition_index = wanted.partition,
          .high_watermark = log->end_offset(),
          .last_stable_offset = log->end_offset(),
          .log_start_offset = log->start_offset(),
          .records = std::move(result.records)};
}

void add_fetched(protocol::FetchResponse& response, const TopicHandle& topic, FetchedPartition partition) {
  const auto* name = std::get_if<std::string>(&topic);
  const auto* id = std::get_if<protocol::TopicId>(&topic);
  auto& entries = response.responses;
  if (entries.empty() || (name != nullptr ? entries.back().topic != *name : entries.back().topic_id != *id)) {
    entries.push_back({.topic = name != nullptr ? *name : "", .topic_id = id != nullptr ? *id : protocol::TopicId{}});
  }
  entries.back().partitions.push_back(std::move(partition));
}

protocol::FetchResponse fetch_listed(const Topics& topics, const protocol::FetchRequest& request,
                                     protocol::Version version, const ReadLog& read) {
  protocol::FetchResponse response;
  for (const auto& entry : request.topics) {
    const TopicHandle topic = handle_of(entry, version);
    for (const WantedPartition& wanted : entry.partitions) {
      add_fetched(response, topic, fetch_partition(topics, topic, wanted, read));
    }
  }
  return response;
}

}  // namespace broker
