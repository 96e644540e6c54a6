// ShareAcknowledge, v1-v2: acknowledges records without fetching more. It can continue or close a share session, but
// not open one. v2 adds the renewal of locks.
//
// A partition's acknowledgements succeed or fail together, and apart from those of other partitions.

#include "protocol/messages/share_acknowledge.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/share_groups/share_requests.hpp"
#include "reference_broker/common/stage.hpp"

namespace broker {

using protocol::ErrorCode;
using protocol::ShareAcknowledgeRequest;
using protocol::ShareAcknowledgeResponse;

namespace {

ShareAcknowledgeResponse share_acknowledge(Node& node, const ShareAcknowledgeRequest& request,
                                           const RequestContext& context) {
  const auto session = share_session_key(request, context);
  if (!session) return {.error_code = ErrorCode::invalid_request, .error_message = share_ids_rule};
  const ErrorCode error = node.share_sessions.advance(*session, request.share_session_epoch);
  if (error != ErrorCode::none) return {.error_code = error};

  ShareAcknowledgeResponse response;
  response.acquisition_lock_timeout_ms = node.share_configs.of(session->group_id).delivery.lock_duration;
  for (const auto& topic : request.topics) {
    for (const auto& partition : topic.partitions) {
      const ErrorCode outcome = acknowledge(node, *session, topic.topic_id, partition, request.is_renew_ack);
      entry_for_topic(response.responses, topic.topic_id).partitions.push_back({partition.partition_index, outcome});
    }
  }
  if (request.share_session_epoch == share_final_epoch) close_share_session(node, *session);
  return response;
}

}  // namespace

Api share_acknowledge_api() {
  Api api = api_of<ShareAcknowledgeRequest, share_acknowledge>();
  if (!has(Stage::share_v2)) api.versions.last = 1;
  return api;
}

}  // namespace broker
