// A consumer is never sent what is not committed, so every read is given a bound.
#include "reference_broker/fetch/fetch_reader.hpp"

#include "reference_broker/common/stage.hpp"

namespace broker {
namespace {

FetchedPartition failed_partition(const WantedPartition& wanted, protocol::ErrorCode error) {
  return {.partition_index = wanted.partition, .error_code = error, .high_watermark = protocol::no_offset};
}

}  // namespace

LeaderReplica leader_to_fetch(ReplicaManager& replicas, const TopicHandle& topic, const WantedPartition& wanted) {
  const auto leader = [&](const auto& key) {
    return replicas.leader(key, wanted.partition, wanted.current_leader_epoch);
  };
  return std::visit(leader, topic);
}

protocol::FetchResponse FetchReader::read_listed(const protocol::FetchRequest& request) {
  protocol::FetchResponse response;
  for (const auto& entry : request.topics) {
    const TopicHandle topic = handle_of(entry, version);
    for (const WantedPartition& wanted : entry.partitions) add_fetched(response, topic, read_partition(topic, wanted));
  }
  return response;
}

FetchedPartition FetchReader::read_partition(const TopicHandle& topic, const WantedPartition& wanted) {
  if (has(Stage::fetch_long_poll)) {
    if (const auto error = failures.set_aside(topic, wanted.partition)) return failed_partition(wanted, *error);
  }
  const auto failed = [&](protocol::ErrorCode error) {
    if (has(Stage::fetch_long_poll)) error = failures.note(topic, wanted.partition, error);
    return failed_partition(wanted, error);
  };
  const LeaderReplica leader = leader_to_fetch(replicas, topic, wanted);
  if (!leader) return failed(leader.error);
  ReadResult result = read_records(*leader, wanted);
  if (result.error != protocol::ErrorCode::none) return failed(result.error);
  return {.partition_index = wanted.partition,
          .high_watermark = leader->high_watermark(),
          .last_stable_offset = leader->last_stable_offset(),
          .log_start_offset = leader->log_start_offset(),
          .records = std::move(result.records)};
}

ReadResult FetchReader::read_records(const Replica& replica, const WantedPartition& wanted) {
  const Log& log = replica.log();
  const protocol::Offset bound = replica.readable_end(isolation_level);
  if (has(Stage::older_versions)) {
    // Clients that stop at an older version cannot read zstd (KIP-110).
    if (version < 10 && log.config().codec == protocol::Codec::zstd)
      return {.error = protocol::ErrorCode::unsupported_compression_type};
  }
  if (has(Stage::fetch_limits)) {
    return budget.read(log, wanted.fetch_offset, bound, wanted.partition_max_bytes);
  } else if (has(Stage::fetch_offsets)) {
    return log.read(wanted.fetch_offset, bound, std::numeric_limits<std::size_t>::max(), /*at_least_one_batch=*/true);
  } else {
    return log.read(log.start_offset(), bound, std::numeric_limits<std::size_t>::max(), /*at_least_one_batch=*/true);
  }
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

}  // namespace broker
