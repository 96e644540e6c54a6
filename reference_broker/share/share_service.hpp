// What ShareFetch and ShareAcknowledge have in common: the sessions, the checks on who is asking, and the two jobs
// that a request in a valid session sets off.
#pragma once

#include <span>

#include "protocol/messages/share_fetch.hpp"
#include "reference_broker/api/reply.hpp"
#include "reference_broker/metadata/topics.hpp"
#include "reference_broker/share/share_configs.hpp"
#include "reference_broker/share/share_sessions.hpp"

namespace broker {

// As on the wire, unchecked: one type for the whole range, or one for each offset.
struct AcknowledgementBatch {
  protocol::Offset first = 0;
  protocol::Offset last = 0;
  std::span<const std::int8_t> types;
};

struct PartitionAcknowledgements {
  PartitionId partition;
  std::vector<AcknowledgementBatch> batches;
  bool may_renew = false;  // the request's IsRenewAck
};

// A ShareFetch whose session and acknowledgements have been dealt with. What is left is to find it records.
struct ShareFetch {
  using Result = protocol::ShareFetchResponse::PartitionData;

  ShareSessionKey session;
  std::vector<PartitionId> partitions;  // in the order in which to try them
  Millis max_wait{};
  std::int32_t min_bytes = 0;
  std::int32_t max_bytes = 0;
  std::int32_t max_records = 0;
  std::int32_t batch_size = 0;
  bool exact = false;  // record-limit mode

  Millis lock_duration{};
  std::map<PartitionId, Result> results;  // a partition with nothing to report has none
  Reply<protocol::ShareFetchResponse> reply;

  void answer();
};

struct ShareService {
  ShareService(const Topics& all_topics, const ShareConfigs& all_configs, ShareSessionLimits limits)
      : topics(all_topics), configs(all_configs), sessions(limits) {}

  // UNKNOWN_TOPIC_ID, UNKNOWN_TOPIC_OR_PARTITION, KAFKA_STORAGE_ERROR if it has no log, or none.
  protocol::ErrorCode check_exists(const PartitionId& partition) const;

  // Takes a partition's entry in either request.
  template <class WirePartition>
  protocol::ErrorCode acknowledge(const ShareSessionKey& session, const protocol::TopicId& topic,
                                  const WirePartition& partition, bool may_renew) const {
    PartitionAcknowledgements given{.partition = {topic, partition.partition_index}, .may_renew = may_renew};
    for (const auto& batch : partition.acknowledgement_batches) {
      given.batches.push_back({batch.first_offset, batch.last_offset, batch.acknowledge_types});
    }
    const protocol::ErrorCode error = check_exists(given.partition);
    if (error != protocol::ErrorCode::none || given.batches.empty()) return error;
    return apply_acknowledgements(session, given);
  }

  const Topics& topics;
  const ShareConfigs& configs;
  ShareSessions sessions;

  // With nothing plugged in, no record is ever acquired, and so none can be acknowledged.
  std::function<void(ShareFetch)> find_records = [](ShareFetch fetch) { fetch.answer(); };
  std::function<protocol::ErrorCode(const ShareSessionKey&, const PartitionAcknowledgements&)> apply_acknowledgements =
      [](const auto& /*session*/, const auto& /*given*/) { return protocol::ErrorCode::invalid_record_state; };
};

// Empty if the request's ids will not do, as share_ids_rule says.
std::optional<ShareSessionKey> share_session_key(const std::optional<std::string>& group_id,
                                                 const std::optional<std::string>& member_id,
                                                 const RequestContext& context);
constexpr const char* share_ids_rule = "GroupId must not be null, and MemberId must have 1 to 36 characters.";

}  // namespace broker
