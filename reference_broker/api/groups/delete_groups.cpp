// DeleteGroups, v0-v3: deletes groups of any type that have no members, with all that they have stored.
//
// Each group has a result of its own, and one that is named twice has one result.

#include "protocol/messages/delete_groups.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/group/offsets/offset_retention.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

namespace {

protocol::DeleteGroupsResponse delete_groups(Node& node, const protocol::DeleteGroupsRequest& request,
                                             const RequestContext& /*context*/) {
  protocol::DeleteGroupsResponse response;
  for (const std::string& id : distinct_group_ids(request.groups_names)) {
    response.results.push_back({.group_id = id, .error_code = delete_group(node.groups, node.offsets, id)});
  }
  return response;
}

}  // namespace

Api delete_groups_api() { return api_of<protocol::DeleteGroupsRequest, delete_groups>(); }

}  // namespace broker
