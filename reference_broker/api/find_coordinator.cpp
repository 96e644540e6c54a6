// In Kafka a key's coordinator is the leader of the internal partition that the key hashes to. Here that is always
// the one node.
#include "reference_broker/api/find_coordinator.hpp"

#include <charconv>

namespace broker {
namespace {

enum class CoordinatorKind : std::int8_t { group, transaction, share_state };

// <group>:<topic id>:<partition>, where the group may have colons of its own.
bool is_share_state_key(std::string_view key) {
  const std::size_t last = key.rfind(':');
  if (last == std::string_view::npos || last == 0) return false;
  const std::size_t middle = key.rfind(':', last - 1);
  if (middle == std::string_view::npos || middle == 0) return false;
  protocol::PartitionIndex partition = 0;
  const auto parsed = std::from_chars(key.data() + last + 1, key.data() + key.size(), partition);
  return parsed.ec == std::errc{} && parsed.ptr == key.data() + key.size() &&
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

}  // namespace

protocol::FindCoordinatorResponse answer_find_coordinator(const protocol::FindCoordinatorRequest& request,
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

}  // namespace broker
