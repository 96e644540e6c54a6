// Each group has a result of its own, and one that is named twice has one result.
#include "reference_broker/api/delete_groups.hpp"

#include "protocol/messages/delete_groups.hpp"

namespace broker {

void serve_delete_groups(ApiTable& apis, GroupRegistry& groups) {
  apis.serve<protocol::DeleteGroupsRequest>([&](const protocol::DeleteGroupsRequest& request) {
    protocol::DeleteGroupsResponse response;
    for (const std::string& id : distinct_group_ids(request.groups_names)) {
      response.results.push_back({.group_id = id, .error_code = groups.remove(id)});
    }
    return response;
  });
}

}  // namespace broker
