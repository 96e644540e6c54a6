// A request has two epochs: the one that it asks about, and the one that its sender believes to be current. If that
// is not -1 and not the broker's, one of the two has stale metadata, and the error says which.
#include "reference_broker/api/offset_for_leader_epoch.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/leader_epochs.hpp"
#include "reference_broker/metadata/leader_epoch.hpp"

namespace broker {
namespace {

protocol::OffsetForLeaderEpochResponse::EpochEndOffset epoch_end_in(
    const Topic* topic, const protocol::OffsetForLeaderEpochRequest::OffsetForLeaderPartition& asked) {
  using protocol::ErrorCode;
  const Log* log = topic == nullptr ? nullptr : topic->log(asked.partition);
  if (log == nullptr) return {missing_log_error(topic, asked.partition), asked.partition};
  const ErrorCode stale = check_leader_epoch(asked.current_leader_epoch, log->leader_epoch());
  if (stale != ErrorCode::none) return {stale, asked.partition};
  try {
    const EpochEnd end = end_of_epoch(*log, asked.leader_epoch);
    return {ErrorCode::none, asked.partition, end.epoch, end.end_offset};
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    return {ErrorCode::kafka_storage_error, asked.partition};
  }
}

}  // namespace

protocol::OffsetForLeaderEpochResponse offset_for_leader_epoch(const Topics& topics,
                                                               const protocol::OffsetForLeaderEpochRequest& request) {
  protocol::OffsetForLeaderEpochResponse response;
  for (const auto& topic : request.topics) {
    response.topics.push_back({.topic = topic.topic});
    for (const auto& asked : topic.partitions) {
      response.topics.back().partitions.push_back(epoch_end_in(topics.find(topic.topic), asked));
    }
  }
  return response;
}

}  // namespace broker
