// Each member has a result of its own. Before v3 there is one member, and its result is the reply's.
#include "reference_broker/api/leave_group.hpp"

#include "protocol/messages/leave_group.hpp"

namespace broker {

void serve_leave_group(ApiTable& apis, ClassicCoordinator& coordinator) {
  using Request = protocol::LeaveGroupRequest;
  apis.serve<Request>([&](const Request& request, const RequestContext& context) -> protocol::LeaveGroupResponse {
    constexpr protocol::Version first_with_many_members = 3;
    const Instant now = Clock::now();
    if (request.group_id.empty()) return {.error_code = protocol::ErrorCode::invalid_group_id};
    if (context.version() < first_with_many_members) {
      return {.error_code = coordinator.leave(request.group_id, request.member_id, std::nullopt, now)};
    }
    protocol::LeaveGroupResponse response;
    for (const auto& member : request.members) {
      const auto error = coordinator.leave(request.group_id, member.member_id, member.group_instance_id, now);
      response.members.push_back({member.member_id, member.group_instance_id, error});
    }
    return response;
  });
}

}  // namespace broker
