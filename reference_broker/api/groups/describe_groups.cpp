// DescribeGroups, v0-v6: a classic group's state and members.
//
// An id that names no classic group is described as "Dead". Only from v6 is that an error as well.

#include "protocol/messages/describe_groups.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using DescribedClassicGroup = protocol::DescribeGroupsResponse::DescribedGroup;

// In mid-rebalance the protocol is not settled, so it is left out, and the members' metadata for it.
void describe_classic_members(const ClassicGroup& group, DescribedClassicGroup& described) {
  const ClassicRoster& roster = group.roster();
  const bool settled = group.phase() == ClassicGroup::Phase::stable;
  if (settled) described.protocol_data = roster.protocol.value_or("");
  for (const auto& [member_id, member] : roster.members) {
    const ClassicProfile& profile = member.profile;
    described.members.push_back({member_id, profile.instance_id, profile.client_id, profile.client_host});
    const protocol::Bytes* metadata = settled ? profile.metadata_for(described.protocol_data) : nullptr;
    if (metadata != nullptr) described.members.back().member_metadata = *metadata;
    described.members.back().member_assignment = member.assignment;
  }
}

DescribedClassicGroup describe_classic_group(const GroupRegistry& groups, const std::string& id,
                                             protocol::Version version) {
  constexpr protocol::Version first_with_not_found = 6;
  DescribedClassicGroup described{.group_id = id, .group_state = "Dead"};
  const Group* group = groups.find(id);
  if (group != nullptr && group->type() == "classic") {
    described.group_state = group->state();
    described.protocol_type = group->protocol_type();
    if (const auto* joined = groups.find<ClassicGroup>(id)) describe_classic_members(*joined, described);
  } else if (version >= first_with_not_found) {
    described.error_code = protocol::ErrorCode::group_id_not_found;
    described.error_message = group == nullptr ? "There is no such group." : "This is not a classic group.";
  }
  return described;
}

protocol::DescribeGroupsResponse describe_groups(Node& node, const protocol::DescribeGroupsRequest& request,
                                                 const RequestContext& context) {
  protocol::DescribeGroupsResponse response;
  for (const std::string& id : distinct_group_ids(request.groups)) {
    auto& described = response.groups.emplace_back(describe_classic_group(node.groups, id, context.version()));
    if (request.include_authorized_operations && described.error_code == protocol::ErrorCode::none) {
      described.authorized_operations = all_group_operations;
    }
  }
  return response;
}

}  // namespace

Api describe_groups_api() { return api_of<protocol::DescribeGroupsRequest, describe_groups>(); }

}  // namespace broker
