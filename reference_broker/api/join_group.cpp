// Turns a request of any version into the one form that a group takes.
#include "reference_broker/api/join_group.hpp"

namespace broker {
namespace {

constexpr protocol::Version first_join_that_takes_id_first = 4;
constexpr protocol::Version first_join_that_skips_assignment = 9;

// An id starts with a name that an operator knows the member by, unless that would make it too long to send.
std::string fresh_member_id(const std::string& name) {
  constexpr std::size_t max_name_bytes = 1'000;
  return (name.size() <= max_name_bytes ? name : "") + "-" + protocol::Uuid::random().to_string();
}

ClassicJoin classic_join_of(const protocol::JoinGroupRequest& request, const RequestContext& context) {
  const std::string client_id = context.header.client_id.value_or("");
  // v0 has one timeout for both purposes.
  const Millis rebalance_timeout = context.version() == 0 ? request.session_timeout_ms : request.rebalance_timeout_ms;
  return {.member_id = request.member_id,
          .fresh_id = fresh_member_id(request.group_instance_id.value_or(client_id)),
          .protocol_type = request.protocol_type,
          .profile = {request.group_instance_id, client_id, "/" + context.client_host, request.session_timeout_ms,
                      rebalance_timeout, request.protocols},
          .can_take_id_first = context.version() >= first_join_that_takes_id_first,
          .can_skip_assignment = context.version() >= first_join_that_skips_assignment};
}

}  // namespace

void serve_join_group(ApiTable& apis, ClassicCoordinator& coordinator) {
  using Request = protocol::JoinGroupRequest;
  apis.serve<Request>([&](const Request& request, const ReplyTo<Request>& reply) {
    const auto answer = [reply](const protocol::JoinGroupResponse& response) { reply.send(response); };
    coordinator.join(request.group_id, classic_join_of(request, reply.context()), answer, Clock::now());
  });
}

}  // namespace broker
