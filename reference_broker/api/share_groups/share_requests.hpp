// What ShareFetch and ShareAcknowledge have in common: the ids that name a session, and acknowledgements.
#pragma once

#include "reference_broker/api/request.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/node/node.hpp"
#include "reference_broker/share/partitions/acknowledgements.hpp"

namespace broker {

constexpr const char* share_ids_rule = "GroupId must not be null, and MemberId must have 1 to 36 characters.";

// Empty if the request's ids break that rule.
template <class Request>
std::optional<ShareSessionKey> share_session_key(const Request& request, const RequestContext& context) {
  constexpr std::size_t max_member_id_bytes = 36;  // a UUID with its dashes
  const auto& member_id = request.member_id;
  if (!request.group_id || !member_id || member_id->empty() || member_id->size() > max_member_id_bytes)
    return std::nullopt;
  return ShareSessionKey{*request.group_id, *member_id, context.listener->node_id};
}

// Takes a partition's entry in either request.
template <class WirePartition>
protocol::ErrorCode acknowledge(Node& node, const ShareSessionKey& session, const protocol::TopicId& topic,
                                const WirePartition& partition, bool may_renew) {
  const LeaderReplica leader = node.replicas.leader(topic, partition.partition_index);
  if (!leader || partition.acknowledgement_batches.empty()) return leader.error;
  if (has(Stage::share_acknowledge)) {
    std::vector<AcknowledgementBatch> batches;
    for (const auto& batch : partition.acknowledgement_batches) {
      batches.push_back({batch.first_offset, batch.last_offset, batch.acknowledge_types});
    }
    const ParsedAcknowledgements parsed = parse_acknowledgements(batches, may_renew);
    if (parsed.error != protocol::ErrorCode::none) return parsed.error;
    return node.share_partition_manager.acknowledge(session, leader->id(), parsed.ranges);
  } else {
    return protocol::ErrorCode::invalid_record_state;
  }
}

inline void close_share_session(Node& node, const ShareSessionKey& session) {
  if (has(Stage::share_close)) node.share_partition_manager.release_all(session);
  node.share_sessions.close(session);
}

}  // namespace broker
