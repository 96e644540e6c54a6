// ShareFetch, v1-v2: acknowledges records and acquires more, in a share session. It names no offset, since the broker
// decides which records a member gets. v2 adds record-limit mode, and the fetch that only renews locks.
//
// The session first, then the acknowledgements, then the records: what is acknowledged makes room for them.
// The reply leaves once what was stored is committed: see `once_committed` in api_table.cpp.  // stage: durable-share

#include "protocol/messages/share_fetch.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/share_groups/share_requests.hpp"
#include "reference_broker/common/delayed_operation.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/share/share_reader.hpp"

namespace broker {

using protocol::ErrorCode;
using protocol::ShareFetchRequest;
using protocol::ShareFetchResponse;

namespace {

// A partition with nothing to report has none.
using ShareResults = std::map<PartitionId, ShareFetchResponse::PartitionData>;

bool carries_acknowledgements(const ShareFetchRequest& request) {
  return std::ranges::any_of(request.topics, [](const auto& topic) {
    return std::ranges::any_of(topic.partitions, [](const auto& one) { return !one.acknowledgement_batches.empty(); });
  });
}

// Null if the request is valid; otherwise the reason, for the client.
const char* validate_share_fetch(const ShareFetchRequest& request) {
  if (request.share_session_epoch == share_open_epoch && carries_acknowledgements(request)) {
    return "A request that opens a session cannot acknowledge records.";
  }
  if (has(Stage::share_v2)) {
    const bool has_limits = request.max_wait_ms.count() != 0 || request.min_bytes != 0 || request.max_bytes != 0 ||
                            request.max_records != 0;
    if (request.is_renew_ack && has_limits)
      return "With IsRenewAck, MaxWaitMs, MinBytes, MaxBytes and MaxRecords are 0.";
  }
  return nullptr;
}

ErrorCode enter_share_session(ShareSessions& sessions, const ShareSessionKey& key, const ShareFetchRequest& request,
                              ConnectionId connection) {
  PartitionIds named;
  for (const auto& topic : request.topics) {
    for (const auto& partition : topic.partitions) named.insert({topic.topic_id, partition.partition_index});
  }
  if (request.share_session_epoch == share_open_epoch) return sessions.open(key, connection, named);
  return sessions.advance(key, request.share_session_epoch, named, partitions_listed_in(request.forgotten_topics_data));
}

// A partition that the request names is listed in the reply, even with nothing to say.
ShareResults acknowledge_within(Node& node, const ShareSessionKey& session, const ShareFetchRequest& request) {
  ShareResults results;
  for (const auto& topic : request.topics) {
    for (const auto& partition : topic.partitions) {
      auto& result = results[{topic.topic_id, partition.partition_index}];
      if (partition.acknowledgement_batches.empty()) continue;
      result.acknowledge_error_code = acknowledge(node, session, topic.topic_id, partition, request.is_renew_ack);
    }
  }
  return results;
}

// The session's partitions that can be read, in the order in which to try them. The others get their errors.
std::vector<PartitionId> partitions_to_read(Node& node, const ShareSessionKey& session, std::int32_t epoch,
                                            ShareResults& results) {
  std::vector<PartitionId> partitions;
  for (const PartitionId& key : node.share_sessions.find(session)->partitions) {
    if (const LeaderReplica leader = node.replicas.leader(key.topic, key.index)) {
      partitions.push_back(key);
    } else {
      results[key].error_code = leader.error;
    }
  }
  // Each fetch starts one partition further on, or a busy first partition would starve the others.
  if (partitions.empty()) return partitions;
  const auto first = static_cast<std::ptrdiff_t>(static_cast<std::size_t>(epoch) % partitions.size());
  std::rotate(partitions.begin(), partitions.begin() + first, partitions.end());
  return partitions;
}

// stage: share-acquire
// Waits until records can be had or the time is up. They can be had when they are committed, when they are released,
// and when a full window moves on.
Task<> acquire_records(Node& node, const ShareFetchRequest& request, const RequestContext& context,
                       const ShareSessionKey& session, ShareResults& results) {
  const std::int32_t max_bytes = std::min(request.max_bytes, node.max_fetch_bytes);
  const std::int32_t min_bytes = std::min(request.min_bytes, std::max(max_bytes, 1));
  ShareFetch fetch{.session = session,
                   .partitions = partitions_to_read(node, session, request.share_session_epoch, results),
                   .limits = {request.max_records, request.batch_size},
                   .results = results};
  if (has(Stage::share_v2)) {
    constexpr std::int8_t record_limit_mode = 1;
    fetch.limits.exact = request.share_acquire_mode == record_limit_mode;
  }
  // An earlier fetch that is still parked gives up: its member has moved to another connection.
  const std::weak_ptr<Watchers> turn = node.share_sessions.take_turn(session);
  ShareReader reader(node.share_partition_manager, node.share_groups);
  DelayedOperation delayed(node.scheduler, request.max_wait_ms);
  // Records must not be locked for a client that has gone.
  while (!turn.expired() && context.connected) {
    fetch.max_bytes = std::min<std::size_t>(std::max(max_bytes, 0), context.reply_memory->allowance());
    // Once the time is up, whatever there is will do.
    if (reader.read(fetch, delayed.expired() ? 0 : min_bytes) || delayed.expired()) break;
    reader.watch(fetch, delayed);
    delayed.watch(*turn.lock());
    co_await delayed;
  }
}

Task<ShareFetchResponse> share_fetch(Node& node, const ShareFetchRequest& request, const RequestContext& context) {
  const auto session = share_session_key(request, context);
  if (const char* reason = session ? validate_share_fetch(request) : share_ids_rule) {
    co_return ShareFetchResponse{.error_code = ErrorCode::invalid_request, .error_message = reason};
  }
  const ErrorCode error = enter_share_session(node.share_sessions, *session, request, context.connection);
  if (error == ErrorCode::share_session_limit_reached) {
    // A client tries again at once, so the refusal takes as long as an empty fetch would.
    co_await sleep_for(node.scheduler, std::min(Millis{request.max_wait_ms}, Millis{1'000}));
  }
  if (error != ErrorCode::none) co_return ShareFetchResponse{.error_code = error};

  ShareFetchResponse response;
  response.acquisition_lock_timeout_ms = node.share_configs.of(session->group_id).delivery.lock_duration;
  ShareResults results = acknowledge_within(node, *session, request);
  if (request.share_session_epoch == share_final_epoch) {
    close_share_session(node, *session);
  } else if (!request.is_renew_ack) {
    if (has(Stage::share_acquire)) {
      co_await acquire_records(node, request, context, *session, results);
    } else {
      partitions_to_read(node, *session, request.share_session_epoch, results);
    }
  }
  for (auto& [key, result] : results) {
    result.partition_index = key.index;
    entry_for_topic(response.responses, key.topic).partitions.push_back(std::move(result));
  }
  co_return std::move(response);
}

}  // namespace

Api share_fetch_api() {
  Api api = waiting_api_of<ShareFetchRequest, share_fetch>();
  if (!has(Stage::share_v2)) api.versions.last = 1;
  return api;
}

}  // namespace broker
