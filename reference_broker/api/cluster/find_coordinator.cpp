// FindCoordinator, versions 0 to 6: which broker keeps a group's state. From version 4 a request has many keys.
//
// In Kafka a key's coordinator is the leader of the internal partition that the key hashes to. Here that is always
// the one node.

#include "protocol/messages/find_coordinator.hpp"

#include "protocol/number.hpp"
#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

enum class CoordinatorKind : std::int8_t { group, transaction, share_state };

// <group>:<topic id>:<partition>, where the group may have colons of its own.
bool is_share_state_key(std::string_view key) {
  const std::size_t last = key.rfind(':');
  if (last == std::string_view::npos || last == 0) return false;
  const std::size_t middle = key.rfind(':', last - 1);
  if (middle == std::string_view::npos || middle == 0) return false;
  return protocol::parse_number<protocol::PartitionIndex>(key.substr(last + 1)).has_value() &&
         protocol::Uuid::from_base64(key.substr(middle + 1, last - middle - 1)).has_value();
}

protocol::FindCoordinatorResponse::Coordinator coordinator_of(const std::string& key, CoordinatorKind kind,
                                                              const RequestContext& context) {
  constexpr protocol::Version first_with_share_state = 6;
  const bool valid =
      kind == CoordinatorKind::group || kind == CoordinatorKind::transaction ||
      (kind == CoordinatorKind::share_state && context.version() >= first_with_share_state && is_share_state_key(key));
  if (!valid) return {key, -1, "", -1, protocol::ErrorCode::invalid_request, "there is no coordinator for such a key"};
  const Listener& listener = *context.listener;
  return {key, listener.node_id, listener.advertised.host, listener.advertised.port};
}

protocol::FindCoordinatorResponse find_coordinator(Node& /*node*/, const protocol::FindCoordinatorRequest& request,
                                                   const RequestContext& context) {
  constexpr protocol::Version first_batched = 4;
  const auto kind = static_cast<CoordinatorKind>(request.key_type);
  if (context.version() < first_batched) {
    const auto one = coordinator_of(request.key, kind, context);
    return {.error_code = one.error_code,
            .error_message = one.error_message,
            .node_id = one.node_id,
            .host = one.host,
            .port = one.port};
  }
  protocol::FindCoordinatorResponse response;
  for (const std::string& key : request.coordinator_keys)
    response.coordinators.push_back(coordinator_of(key, kind, context));
  return response;
}

}  // namespace

Api find_coordinator_api() { return api_of<protocol::FindCoordinatorRequest, find_coordinator>(); }

}  // namespace broker
