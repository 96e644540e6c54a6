// InitProducerId, versions 0 to 5: gives a producer the id under which it numbers its batches.
//
// A producer without a transactional id always gets a new id and the epoch 0, even if it names the one that it had.
// One with a transactional id is refused, since this broker has no transactions.
#include "protocol/messages/init_producer_id.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/api/apis.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

namespace {

protocol::InitProducerIdResponse init_producer_id(Node& node, const protocol::InitProducerIdRequest& request,
                                                  const RequestContext& /*context*/) {
  using protocol::ErrorCode;
  const auto refuse = [](ErrorCode error) {
    return protocol::InitProducerIdResponse{.error_code = error, .producer_epoch = -1};
  };
  const bool half_an_identity = (request.producer_id == protocol::no_producer_id) != (request.producer_epoch == -1);
  if (half_an_identity || request.transactional_id == "") return refuse(ErrorCode::invalid_request);
  if (request.transactional_id) {
    spdlog::warn("refused the transactional id {}: this broker has no transactions",
                 in_quotes(*request.transactional_id));
    // Of the errors that could say so, this is one on which clients give up at once, and name transactions.
    return refuse(ErrorCode::transactional_id_authorization_failed);
  }
  const std::optional<ProducerId> id = node.producer_ids.next();
  if (!id) return refuse(ErrorCode::coordinator_not_available);
  return {.producer_id = *id, .producer_epoch = 0};
}

}  // namespace

Api init_producer_id_api() { return api_of<protocol::InitProducerIdRequest, init_producer_id>(); }

}  // namespace broker
