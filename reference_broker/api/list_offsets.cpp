// Looks up one offset for each partition. A partition fails alone.
#include "reference_broker/api/list_offsets.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/api/repeats.hpp"
#include "reference_broker/log/time_lookup.hpp"
#include "reference_broker/metadata/leader_epoch.hpp"

namespace broker {
namespace {

using ListedOffset = protocol::ListOffsetsResponse::ListOffsetsPartitionResponse;

// A negative timestamp is not a time but one of these.
enum class Landmark : protocol::Timestamp {
  latest = -1,
  earliest = -2,
  max_timestamp = -3,
  earliest_local = -4,  // this and the next two are for logs whose older segments lie in remote storage
  latest_tiered = -5,
  earliest_pending_upload = -6,
};

bool version_knows(protocol::Version version, protocol::Timestamp timestamp) {
  switch (static_cast<Landmark>(timestamp)) {
    case Landmark::latest:
    case Landmark::earliest: return true;
    case Landmark::max_timestamp: return version >= 7;
    case Landmark::earliest_local: return version >= 8;
    case Landmark::latest_tiered: return version >= 9;
    case Landmark::earliest_pending_upload: return version >= 11;
  }
  return timestamp >= 0;
}

std::optional<TimedOffset> look_up_offset(const Log& log, protocol::Timestamp timestamp) {
  switch (static_cast<Landmark>(timestamp)) {
    case Landmark::latest: return TimedOffset{log.end_offset(), protocol::no_timestamp, log.leader_epoch()};
    case Landmark::earliest:
    case Landmark::earliest_local: {
      const std::optional<StoredBatch> first = log.walk_from(log.start_offset()).next();
      return TimedOffset{log.start_offset(), protocol::no_timestamp,
                         first ? first->header.leader_epoch : log.leader_epoch()};
    }
    case Landmark::max_timestamp: return find_max_timestamp(log);
    case Landmark::latest_tiered:
    case Landmark::earliest_pending_upload: return std::nullopt;
  }
  return find_by_time(log, timestamp);
}

ListedOffset list_offset(const Topic* topic, const protocol::ListOffsetsRequest::ListOffsetsPartition& wish,
                         protocol::Version version) {
  using enum protocol::ErrorCode;
  const protocol::PartitionIndex index = wish.partition_index;
  if (!version_knows(version, wish.timestamp)) return {index, unsupported_version};
  const Log* log = topic == nullptr ? nullptr : topic->log(index);
  if (log == nullptr) return {index, missing_log_error(topic, index)};
  const protocol::ErrorCode epoch_error =
      check_leader_epoch(wish.current_leader_epoch, topic->partition(index)->leader_epoch);
  if (epoch_error != none) return {index, epoch_error};
  try {
    const std::optional<TimedOffset> found = look_up_offset(*log, wish.timestamp);
    if (!found) return {index};  // no error: the offset is -1
    return {index, none, found->timestamp, found->offset, found->leader_epoch};
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    return {index, kafka_storage_error};
  }
}

}  // namespace

protocol::ListOffsetsResponse answer_list_offsets(const Topics& topics, const protocol::ListOffsetsRequest& request,
                                                  protocol::Version version) {
  Repeats<std::pair<std::string_view, protocol::PartitionIndex>> partitions;
  for (const auto& topic : request.topics) {
    for (const auto& wish : topic.partitions) partitions.count({topic.name, wish.partition_index});
  }
  protocol::ListOffsetsResponse response;
  for (const auto& topic : request.topics) {
    auto& listed = response.topics.emplace_back();
    listed.name = topic.name;
    for (const auto& wish : topic.partitions) {
      if (!partitions.first_visit({topic.name, wish.partition_index})) continue;
      if (partitions.repeated({topic.name, wish.partition_index})) {
        listed.partitions.push_back({wish.partition_index, protocol::ErrorCode::invalid_request});
      } else {
        listed.partitions.push_back(list_offset(topics.find(topic.name), wish, version));
      }
    }
  }
  return response;
}

}  // namespace broker
