// Checks ids and partitions, and puts a fetch's results into a reply.
#include "reference_broker/share/share_service.hpp"

namespace broker {

using protocol::ErrorCode;

void ShareFetch::answer() {
  protocol::ShareFetchResponse response;
  response.acquisition_lock_timeout_ms = lock_duration;
  for (auto& [key, result] : results) {
    result.partition_index = key.index;
    entry_for_topic(response.responses, key.topic).partitions.push_back(std::move(result));
  }
  reply.send(std::move(response));
}

ErrorCode ShareService::check_exists(const PartitionId& partition) const {
  const Topic* topic = topics.find(partition.topic);
  if (topic == nullptr) return ErrorCode::unknown_topic_id;
  return topic->log(partition.index) == nullptr ? missing_log_error(topic, partition.index) : ErrorCode::none;
}

std::optional<ShareSessionKey> share_session_key(const std::optional<std::string>& group_id,
                                                 const std::optional<std::string>& member_id,
                                                 const RequestContext& context) {
  constexpr std::size_t max_member_id_bytes = 36;  // a UUID with its dashes
  if (!group_id || !member_id || member_id->empty() || member_id->size() > max_member_id_bytes) return std::nullopt;
  return ShareSessionKey{*group_id, *member_id, context.listener->node_id};
}

}  // namespace broker
