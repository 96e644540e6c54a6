// An empty filter lets everything through, and a filter ignores case.
#include "reference_broker/api/list_groups.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "protocol/messages/list_groups.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

class GroupFilter {
 public:
  explicit GroupFilter(const std::vector<std::string>& words) {
    for (const std::string& word : words) words_.insert(folded(trimmed(word)));
  }

  bool passes(std::string_view word) const { return words_.empty() || words_.contains(folded(word)); }

 private:
  static std::string folded(std::string_view word) {
    std::string lower(word);
    std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return lower;
  }

  std::set<std::string> words_;
};

}  // namespace

void serve_list_groups(ApiTable& apis, const GroupRegistry& groups) {
  apis.serve<protocol::ListGroupsRequest>([&](const protocol::ListGroupsRequest& request) {
    const GroupFilter states(request.states_filter);
    const GroupFilter types(request.types_filter);
    protocol::ListGroupsResponse response;
    for (const auto& [id, group] : groups.all()) {
      if (!types.passes(group->type()) || !states.passes(group->state())) continue;
      response.groups.push_back(
          {id, std::string(group->protocol_type()), std::string(group->state()), std::string(group->type())});
    }
    return response;
  });
}

}  // namespace broker
