// ListOffsets, versions 1 to 11: turns "the beginning", "the end" or a time into an offset to fetch from.
#include "protocol/messages/list_offsets.hpp"

#include <spdlog/spdlog.h>

#include <map>

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/repeats.hpp"
#include "reference_broker/log/time_lookup.hpp"
#include "reference_broker/node/node.hpp"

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

std::optional<TimedOffset> look_up_offset(const Replica& replica, protocol::Timestamp timestamp,
                                          protocol::Offset bound) {
  const Log& log = replica.log();
  const auto if_readable = [bound](const std::optional<TimedOffset>& found) {
    return found && found->offset < bound ? found : std::nullopt;
  };
  switch (static_cast<Landmark>(timestamp)) {
    case Landmark::latest: return TimedOffset{bound, protocol::no_timestamp, log.leader_epoch()};
    case Landmark::earliest:
    case Landmark::earliest_local: {
      const std::optional<StoredBatch> first = log.walk_from(log.start_offset()).next();
      return TimedOffset{log.start_offset(), protocol::no_timestamp,
                         first ? first->header.leader_epoch : log.leader_epoch()};
    }
    case Landmark::max_timestamp: return if_readable(find_max_timestamp(log));
    case Landmark::latest_tiered:
    case Landmark::earliest_pending_upload: return std::nullopt;
  }
  return if_readable(find_by_time(log, timestamp));
}

ListedOffset list_offset(Node& node, const std::string& topic,
                         const protocol::ListOffsetsRequest::ListOffsetsPartition& wish, std::int8_t isolation_level,
                         protocol::Version version) {
  using enum protocol::ErrorCode;
  const protocol::PartitionIndex index = wish.partition_index;
  if (!version_knows(version, wish.timestamp)) return {index, unsupported_version};
  const LeaderReplica leader = node.replicas.leader(topic, index, wish.current_leader_epoch);
  if (!leader) return {index, leader.error};
  try {
    const std::optional<TimedOffset> found =
        look_up_offset(*leader, wish.timestamp, leader->readable_end(isolation_level));
    if (!found) return {index};  // no error: the offset is -1
    return {index, none, found->timestamp, found->offset, found->leader_epoch};
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    return {index, kafka_storage_error};
  }
}

protocol::ListOffsetsResponse list_offsets(Node& node, const protocol::ListOffsetsRequest& request,
                                           const RequestContext& context) {
  Repeats<std::pair<std::string_view, protocol::PartitionIndex>> partitions;
  for (const auto& topic : request.topics) {
    for (const auto& wish : topic.partitions) partitions.count({topic.name, wish.partition_index});
  }
  protocol::ListOffsetsResponse response;
  std::map<std::string_view, std::size_t> places;  // a topic that has several entries is answered in one
  for (const auto& topic : request.topics) {
    const auto [place, is_new] = places.try_emplace(topic.name, response.topics.size());
    if (is_new) response.topics.emplace_back().name = topic.name;
    auto& listed = response.topics[place->second];
    for (const auto& wish : topic.partitions) {
      if (!partitions.first_visit({topic.name, wish.partition_index})) continue;
      if (partitions.repeated({topic.name, wish.partition_index})) {
        listed.partitions.push_back({wish.partition_index, protocol::ErrorCode::invalid_request});
      } else {
        listed.partitions.push_back(list_offset(node, topic.name, wish, request.isolation_level, context.version()));
      }
    }
  }
  return response;
}

}  // namespace

Api list_offsets_api() { return api_of<protocol::ListOffsetsRequest, list_offsets>(); }

}  // namespace broker
