// OffsetForLeaderEpoch, versions 2 to 4: tells where a leader epoch ends in each partition's log.
//
// A request has two epochs: the one that it asks about, and the one that its sender believes to be current. If that
// is not -1 and not the broker's, one of the two has stale metadata, and the error says which.
#include "protocol/messages/offset_for_leader_epoch.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/api/apis.hpp"
#include "reference_broker/log/leader_epochs.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

protocol::OffsetForLeaderEpochResponse::EpochEndOffset epoch_end_in(
    Node& node, const std::string& topic,
    const protocol::OffsetForLeaderEpochRequest::OffsetForLeaderPartition& asked) {
  using protocol::ErrorCode;
  const LeaderReplica leader = node.replicas.leader(topic, asked.partition, asked.current_leader_epoch);
  if (!leader) return {leader.error, asked.partition};
  try {
    const EpochEnd end = end_of_epoch(leader->log(), asked.leader_epoch);
    return {ErrorCode::none, asked.partition, end.epoch, end.end_offset};
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    return {ErrorCode::kafka_storage_error, asked.partition};
  }
}

protocol::OffsetForLeaderEpochResponse offset_for_leader_epoch(Node& node,
                                                               const protocol::OffsetForLeaderEpochRequest& request,
                                                               const RequestContext& /*context*/) {
  protocol::OffsetForLeaderEpochResponse response;
  for (const auto& topic : request.topics) {
    response.topics.push_back({.topic = topic.topic});
    for (const auto& asked : topic.partitions) {
      response.topics.back().partitions.push_back(epoch_end_in(node, topic.topic, asked));
    }
  }
  return response;
}

}  // namespace

Api offset_for_leader_epoch_api() { return api_of<protocol::OffsetForLeaderEpochRequest, offset_for_leader_epoch>(); }

}  // namespace broker
