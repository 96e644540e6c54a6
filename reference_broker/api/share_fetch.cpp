// The session first, then the acknowledgements, then the records: what is acknowledged makes room for them.
#include "reference_broker/api/share_fetch.hpp"

#include <algorithm>

namespace broker {

using protocol::ErrorCode;
using protocol::ShareFetchRequest;

namespace {

constexpr std::int8_t record_limit_mode = 1;

bool carries_acknowledgements(const ShareFetchRequest& request) {
  return std::ranges::any_of(request.topics, [](const auto& topic) {
    return std::ranges::any_of(topic.partitions, [](const auto& one) { return !one.acknowledgement_batches.empty(); });
  });
}

const char* share_fetch_objection(const ShareFetchRequest& request) {
  if (request.share_session_epoch == share_open_epoch && carries_acknowledgements(request)) {
    return "A request that opens a session cannot acknowledge records.";
  }
  const bool has_limits =
      request.max_wait_ms.count() != 0 || request.min_bytes != 0 || request.max_bytes != 0 || request.max_records != 0;
  if (request.is_renew_ack && has_limits) return "With IsRenewAck, MaxWaitMs, MinBytes, MaxBytes and MaxRecords are 0.";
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
void acknowledge_within(ShareFetch& fetch, const ShareService& service, const ShareFetchRequest& request) {
  for (const auto& topic : request.topics) {
    for (const auto& partition : topic.partitions) {
      ShareFetch::Result& result = fetch.results[{topic.topic_id, partition.partition_index}];
      if (partition.acknowledgement_batches.empty()) continue;
      result.acknowledge_error_code =
          service.acknowledge(fetch.session, topic.topic_id, partition, request.is_renew_ack);
    }
  }
}

void choose_share_partitions(ShareFetch& fetch, const ShareService& service, std::int32_t epoch) {
  for (const PartitionId& key : service.sessions.find(fetch.session)->partitions) {
    if (const ErrorCode error = service.check_exists(key); error != ErrorCode::none) {
      fetch.results[key].error_code = error;
    } else {
      fetch.partitions.push_back(key);
    }
  }
  // Each fetch starts one partition further on, or a busy first partition would starve the others.
  if (fetch.partitions.empty()) return;
  const auto turn = static_cast<std::ptrdiff_t>(static_cast<std::size_t>(epoch) % fetch.partitions.size());
  std::rotate(fetch.partitions.begin(), fetch.partitions.begin() + turn, fetch.partitions.end());
}

void share_fetch(EventLoop& loop, ShareService& service, const ShareFetchRequest& request,
                 const ReplyTo<ShareFetchRequest>& reply) {
  const auto session = share_session_key(request.group_id, request.member_id, reply.context());
  if (const char* reason = session ? share_fetch_objection(request) : share_ids_rule) {
    return reply.send({.error_code = ErrorCode::invalid_request, .error_message = reason});
  }
  const ErrorCode error = enter_share_session(service.sessions, *session, request, reply.context().connection);
  if (error == ErrorCode::share_session_limit_reached) {
    // A client tries again at once, so the refusal takes as long as an empty fetch would.
    const Millis delay = std::clamp(Millis{request.max_wait_ms}, Millis{0}, Millis{1'000});
    return loop.after(delay, [reply, error] { reply.send({.error_code = error}); }).detach();
  }
  if (error != ErrorCode::none) return reply.send({.error_code = error});

  ShareFetch fetch{.session = *session,
                   .max_wait = request.max_wait_ms,
                   .min_bytes = request.min_bytes,
                   .max_bytes = request.max_bytes,
                   .max_records = request.max_records,
                   .batch_size = request.batch_size,
                   .exact = request.share_acquire_mode == record_limit_mode,
                   .lock_duration = service.configs.of(session->group_id).delivery.lock_duration,
                   .reply = reply};
  acknowledge_within(fetch, service, request);
  if (request.share_session_epoch == share_final_epoch) {
    service.sessions.close(*session);
    return fetch.answer();
  }
  if (request.is_renew_ack) return fetch.answer();
  choose_share_partitions(fetch, service, request.share_session_epoch);
  service.find_records(std::move(fetch));
}

}  // namespace

void serve_share_fetch(ApiTable& apis, protocol::Versions versions, EventLoop& loop, ShareService& service) {
  apis.serve<ShareFetchRequest>(
      versions, [&loop, &service](const ShareFetchRequest& request, const ReplyTo<ShareFetchRequest>& reply) {
        share_fetch(loop, service, request, reply);
      });
}

}  // namespace broker
