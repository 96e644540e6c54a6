// ConsumerGroupDescribe, v0-v1: a consumer group's epochs, and what each member owns and should own.
//
// Tools ask this first about any group. GROUP_ID_NOT_FOUND sends them on to DescribeGroups.

#include "protocol/messages/consumer_group_describe.hpp"

#include "reference_broker/api/apis.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using protocol::ConsumerGroupDescribeResponse;

// A topic that has been deleted is left out, although its owner may not have heard yet.
ConsumerGroupDescribeResponse::Assignment described_assignment(const PartitionIds& partitions, const Topics& topics) {
  ConsumerGroupDescribeResponse::Assignment assignment;
  for (auto& entry : listed_by_topic<ConsumerGroupDescribeResponse::TopicPartitions>(partitions)) {
    const Topic* topic = topics.find(entry.topic_id);
    if (topic == nullptr) continue;
    entry.topic_name = topic->name;
    assignment.topic_partitions.push_back(std::move(entry));
  }
  return assignment;
}

ConsumerGroupDescribeResponse::DescribedGroup describe_consumer_group(const GroupRegistry& groups,
                                                                      const std::string& id, const Topics& topics) {
  constexpr std::int8_t speaks_consumer_protocol = 1;
  if (id.empty()) return {.error_code = protocol::ErrorCode::invalid_group_id};
  const auto* group = groups.find<ConsumerGroup>(id);
  if (group == nullptr) return {protocol::ErrorCode::group_id_not_found, "There is no such consumer group.", id};

  ConsumerGroupDescribeResponse::DescribedGroup described{.group_id = id,
                                                          .group_state = std::string(group->state()),
                                                          .group_epoch = group->roster().group_epoch,
                                                          .assignment_epoch = group->roster().assignment_epoch,
                                                          .assignor_name = group->assignor()};
  for (const auto& [member_id, member] : group->roster().members) {
    const ConsumerSubscription& subscription = member.profile.subscription;
    PartitionIds held = ids_of(member.assigned);
    held.merge(ids_of(member.revoking));
    described.members.push_back({.member_id = member_id,
                                 .instance_id = member.profile.instance_id,
                                 .rack_id = member.profile.rack_id,
                                 .member_epoch = member.epoch,
                                 .client_id = member.profile.client_id,
                                 .client_host = member.profile.client_host,
                                 .subscribed_topic_names = {subscription.topics.begin(), subscription.topics.end()},
                                 .subscribed_topic_regex = subscription.regex,
                                 .assignment = described_assignment(held, topics),
                                 .target_assignment = described_assignment(member.target, topics),
                                 .member_type = speaks_consumer_protocol});
  }
  return described;
}

ConsumerGroupDescribeResponse consumer_group_describe(Node& node, const protocol::ConsumerGroupDescribeRequest& request,
                                                      const RequestContext& /*context*/) {
  ConsumerGroupDescribeResponse response;
  for (const std::string& id : distinct_group_ids(request.group_ids)) {
    auto& described = response.groups.emplace_back(describe_consumer_group(node.groups, id, node.metadata.topics));
    if (request.include_authorized_operations && described.error_code == protocol::ErrorCode::none) {
      described.authorized_operations = all_group_operations;
    }
  }
  return response;
}

}  // namespace

Api consumer_group_describe_api() { return api_of<protocol::ConsumerGroupDescribeRequest, consumer_group_describe>(); }

}  // namespace broker
