// ListGroups, v0-v5: the groups of every type. v4 can filter by state, and v5 by type.
//
// An empty filter lets everything through, and a filter ignores case.

#include "protocol/messages/list_groups.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

class GroupFilter {
 public:
  explicit GroupFilter(const std::vector<std::string>& words) {
    for (const std::string& word : words) words_.insert(lower_case(trimmed(word)));
  }

  bool passes(std::string_view word) const { return words_.empty() || words_.contains(lower_case(word)); }

 private:
  std::set<std::string> words_;
};

protocol::ListGroupsResponse list_groups(Node& node, const protocol::ListGroupsRequest& request,
                                         const RequestContext& /*context*/) {
  const GroupFilter states(request.states_filter);
  const GroupFilter types(request.types_filter);
  protocol::ListGroupsResponse response;
  for (const auto& [id, group] : node.groups.all()) {
    if (!types.passes(group->type()) || !states.passes(group->state())) continue;
    response.groups.push_back(
        {id, std::string(group->protocol_type()), std::string(group->state()), std::string(group->type())});
  }
  return response;
}

}  // namespace

Api list_groups_api() { return api_of<protocol::ListGroupsRequest, list_groups>(); }

}  // namespace broker
