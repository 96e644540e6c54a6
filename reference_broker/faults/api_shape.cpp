#include "reference_broker/faults/api_shape.hpp"

#include <algorithm>

#include "protocol/reflect/schema.hpp"

namespace broker::faults {
namespace {

std::vector<ApiShape> make_shapes() {
  using enum protocol::ApiKey;
  using enum Home;
  const auto groups = [](const char* asked, const char* answered) { return Level{Names::group, asked, answered}; };
  const auto topics = [](const char* asked, const char* answered) { return Level{Names::topic, asked, answered}; };
  const Level same_topics = topics("Topics", "Topics");
  const Level responses = topics("Topics", "Responses");
  const Level partitions{Names::partition, "Partitions", "Partitions"};
  const Level indexes{Names::partition, "PartitionIndexes", "Partitions"};
  return {
      {produce, leader, {topics("TopicData", "Responses"), {Names::partition, "PartitionData", "PartitionResponses"}}},
      {fetch, leader, {responses, partitions}},
      {list_offsets, leader, {same_topics, partitions}},
      {delete_records, leader, {same_topics, partitions}},
      {offset_for_leader_epoch, leader, {same_topics, partitions}},
      {describe_producers, leader, {same_topics, indexes}},
      {share_fetch, leader, {responses, partitions}},
      {share_acknowledge, leader, {responses, partitions}},

      {metadata, any_node, {same_topics}},
      {describe_topic_partitions, any_node, {same_topics}},
      {create_topics, any_node, {same_topics}},
      {delete_topics, any_node, {topics("TopicNames", "Responses")}, {0, 5}},
      {delete_topics, any_node, {responses}, protocol::since(6)},
      {create_partitions, any_node, {topics("Topics", "Results")}},
      {describe_configs, any_node, {{Names::resource, "Resources", "Results"}}},
      {alter_configs, any_node, {{Names::resource, "Resources", "Responses"}}},
      {incremental_alter_configs, any_node, {{Names::resource, "Resources", "Responses"}}},
      {find_coordinator, any_node, {groups("CoordinatorKeys", "Coordinators")}, protocol::since(4)},

      {join_group, coordinator},
      {sync_group, coordinator},
      {heartbeat, coordinator},
      {leave_group, coordinator},
      {consumer_group_heartbeat, coordinator},
      {share_group_heartbeat, coordinator},
      {offset_commit, coordinator, {same_topics, partitions}},
      {offset_fetch, coordinator, {same_topics, indexes}, {0, 7}},
      {offset_fetch, coordinator, {groups("Groups", "Groups"), same_topics, indexes}, protocol::since(8)},
      {offset_delete, coordinator, {same_topics, partitions}},
      {describe_groups, coordinator, {groups("Groups", "Groups")}},
      {consumer_group_describe, coordinator, {groups("GroupIds", "Groups")}},
      {share_group_describe, coordinator, {groups("GroupIds", "Groups")}},
      {delete_groups, coordinator, {groups("GroupsNames", "Results")}},
      {describe_share_group_offsets, coordinator, {groups("Groups", "Groups"), same_topics, partitions}},
      {alter_share_group_offsets, coordinator, {responses, partitions}},
      {delete_share_group_offsets, coordinator, {responses}},
  };
}

const std::vector<ApiShape>& all_shapes() {
  static const std::vector<ApiShape> shapes = make_shapes();
  return shapes;
}

}  // namespace

const ApiShape& shape_of(protocol::ApiKey api, protocol::Version version) {
  static const ApiShape flat{};
  for (const ApiShape& shape : all_shapes()) {
    if (shape.api == api && shape.versions.contains(version)) return shape;
  }
  return flat;
}

bool can_name(protocol::ApiKey api, Names names) {
  const protocol::MessageSchema& request = *protocol::request_schema(api);
  if (names == Names::group && protocol::find_field(request.fields, "GroupId") != nullptr) return true;
  return std::ranges::any_of(shape_of(api, request.versions.last).levels, [&](const Level& level) {
    return level.names == names || (level.names == Names::resource && names != Names::partition);
  });
}

bool concerns_a_partition(protocol::ErrorCode error) {
  using enum protocol::ErrorCode;
  switch (error) {
    case offset_out_of_range:
    case corrupt_message:
    case unknown_topic_or_partition:
    case leader_not_available:
    case not_leader_or_follower:
    case replica_not_available:
    case invalid_topic_exception:
    case topic_authorization_failed:
    case kafka_storage_error:
    case fenced_leader_epoch:
    case unknown_leader_epoch:
    case unsupported_compression_type:
    case offset_not_available:
    case group_subscribed_to_topic:
    case unstable_offset_commit:
    case unknown_topic_id:
    case inconsistent_topic_id:
    case invalid_record_state: return true;
    default: return false;
  }
}

}  // namespace broker::faults
