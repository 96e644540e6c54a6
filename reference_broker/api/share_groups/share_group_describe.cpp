// ShareGroupDescribe, v1: each group's state, members and assignments. A group of another type is not found.

#include "protocol/messages/share_group_describe.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {

using protocol::ShareGroupDescribeRequest;
using protocol::ShareGroupDescribeResponse;

namespace {

ShareGroupDescribeResponse::Member describe_share_member(const Topics& topics, const std::string& member_id,
                                                         const ShareMember& member) {
  ShareGroupDescribeResponse::Member described{
      .member_id = member_id,
      .rack_id = member.rack,
      .member_epoch = member.epoch,
      .client_id = member.client_id,
      .client_host = member.client_host,
      .subscribed_topic_names = {member.subscription.begin(), member.subscription.end()}};
  auto& assigned = described.assignment.topic_partitions;
  list_by_topic(member.assignment, assigned);
  std::erase_if(assigned, [&](const auto& entry) { return topics.find(entry.topic_id) == nullptr; });
  for (auto& entry : assigned) entry.topic_name = topics.find(entry.topic_id)->name;
  return described;
}

ShareGroupDescribeResponse::DescribedGroup describe_share_group(const Node& node, const std::string& group_id,
                                                                bool with_operations) {
  const auto [group, error] = node.share_groups.find(group_id);
  if (group == nullptr) return {.error_code = error, .group_id = group_id};
  ShareGroupDescribeResponse::DescribedGroup described{.group_id = group_id,
                                                       .group_state = std::string(group->state()),
                                                       .group_epoch = group->epoch(),
                                                       .assignment_epoch = group->assignment_epoch(),
                                                       .assignor_name = "simple"};
  for (const auto& [member_id, member] : group->members()) {
    described.members.push_back(describe_share_member(node.metadata.topics, member_id, member));
  }
  if (with_operations) described.authorized_operations = all_group_operations;
  return described;
}

ShareGroupDescribeResponse share_group_describe(Node& node, const ShareGroupDescribeRequest& request,
                                                const RequestContext& /*context*/) {
  ShareGroupDescribeResponse response;
  for (const std::string& group_id : distinct_group_ids(request.group_ids)) {
    response.groups.push_back(describe_share_group(node, group_id, request.include_authorized_operations));
  }
  return response;
}

}  // namespace

Api share_group_describe_api() { return api_of<ShareGroupDescribeRequest, share_group_describe>(); }

}  // namespace broker
