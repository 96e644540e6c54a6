// A partition's acknowledgements succeed or fail together, and apart from those of other partitions.
#include "reference_broker/api/share_acknowledge.hpp"

#include "protocol/messages/share_acknowledge.hpp"

namespace broker {

using protocol::ErrorCode;
using protocol::ShareAcknowledgeRequest;
using protocol::ShareAcknowledgeResponse;

namespace {

ShareAcknowledgeResponse share_acknowledge(ShareService& service, const ShareAcknowledgeRequest& request,
                                           const RequestContext& context) {
  const auto session = share_session_key(request.group_id, request.member_id, context);
  if (!session) return {.error_code = ErrorCode::invalid_request, .error_message = share_ids_rule};
  const ErrorCode error = service.sessions.advance(*session, request.share_session_epoch);
  if (error != ErrorCode::none) return {.error_code = error};

  ShareAcknowledgeResponse response;
  response.acquisition_lock_timeout_ms = service.configs.of(session->group_id).delivery.lock_duration;
  for (const auto& topic : request.topics) {
    for (const auto& partition : topic.partitions) {
      const ErrorCode outcome = service.acknowledge(*session, topic.topic_id, partition, request.is_renew_ack);
      entry_for_topic(response.responses, topic.topic_id).partitions.push_back({partition.partition_index, outcome});
    }
  }
  if (request.share_session_epoch == share_final_epoch) service.sessions.close(*session);
  return response;
}

}  // namespace

void serve_share_acknowledge(ApiTable& apis, protocol::Versions versions, ShareService& service) {
  apis.serve<ShareAcknowledgeRequest>(
      versions, [&service](const ShareAcknowledgeRequest& request, const RequestContext& context) {
        return share_acknowledge(service, request, context);
      });
}

}  // namespace broker
