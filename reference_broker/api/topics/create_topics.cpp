// CreateTopics, versions 2 to 7. Each topic succeeds or fails alone, and exists by the time of the reply.
#include "protocol/messages/create_topics.hpp"

#include <fmt/format.h>

#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/repeats.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

using CreatableTopic = protocol::CreateTopicsRequest::CreatableTopic;

// As a number of partitions or of replicas.
constexpr std::int16_t left_to_the_broker = -1;

std::int32_t partitions_of(const Controller& controller, const CreatableTopic& wish) {
  if (!wish.assignments.empty()) return static_cast<std::int32_t>(wish.assignments.size());
  return wish.num_partitions == left_to_the_broker ? controller.defaults.partitions : wish.num_partitions;
}

// A client gives either two numbers, or each partition's brokers.
Refusal check_assignments(const Controller& controller, const CreatableTopic& wish) {
  using enum protocol::ErrorCode;
  if (wish.assignments.empty()) {
    const int replicas =
        wish.replication_factor == left_to_the_broker ? controller.defaults.replicas : wish.replication_factor;
    if (replicas > 0 && partitions_of(controller, wish) < 1)
      return {invalid_partitions, "a topic needs at least one partition"};
    if (replicas == 1) return {};
    return {invalid_replication_factor, fmt::format("the replication factor is {}, but there is 1 broker", replicas)};
  }
  if (wish.num_partitions != left_to_the_broker || wish.replication_factor != left_to_the_broker) {
    return {invalid_request, "with assignments, the number of partitions and the replication factor must be -1"};
  }
  std::set<protocol::PartitionIndex> indexes;
  for (const auto& assignment : wish.assignments) {
    if (Refusal refusal = controller.check_replicas(assignment.broker_ids)) return refusal;
    const protocol::PartitionIndex index = assignment.partition_index;
    if (index < 0 || index >= partitions_of(controller, wish) || !indexes.insert(index).second) {
      return {invalid_replica_assignment, "assignments must name each partition once, counting from 0"};
    }
  }
  return {};
}

Refusal plan_topic(const Controller& controller, const CreatableTopic& wish, NewTopic& topic) {
  topic = {.name = wish.name, .partitions = partitions_of(controller, wish)};
  for (const auto& config : wish.configs) {
    if (!config.value) {
      if (Refusal refusal = controller.check_name(wish.name)) return refusal;  // a fault of the name comes first
      return {protocol::ErrorCode::invalid_config, fmt::format("{} is given no value", in_quotes(config.name))};
    }
    topic.configs[config.name] = *config.value;
  }
  if (Refusal refusal = controller.check_topic(topic)) return refusal;
  return check_assignments(controller, wish);
}

void describe_created(Node& node, const NewTopic& topic, protocol::CreateTopicsResponse::CreatableTopicResult& result) {
  // A topic that was only validated gets an id too, which nothing will ever have.
  const Topic* created = node.metadata.topics.find(topic.name);
  result.topic_id = created == nullptr ? node.random.uuid() : created->id;
  result.num_partitions = topic.partitions;
  result.replication_factor = 1;
  auto& listed = result.configs.emplace();
  for (const ConfigKey* key : node.metadata.configs.listed_keys(ConfigResource::topic, topic.configs)) {
    const ConfigLayer config = node.metadata.configs.in_force(ConfigResource::topic, topic.configs, *key);
    listed.push_back(
        {.name = config.name, .value = config.value, .config_source = static_cast<std::int8_t>(config.source)});
  }
}

protocol::CreateTopicsResponse create_topics(Node& node, const protocol::CreateTopicsRequest& request,
                                             const RequestContext& /*context*/) {
  Controller& controller = node.controller;
  Repeats<std::string_view> names;
  for (const CreatableTopic& wish : request.topics) names.count(wish.name);
  std::int64_t all_partitions = 0;
  for (const CreatableTopic& wish : request.topics) {
    if (!names.repeated(wish.name) && wish.name != metadata_topic)
      all_partitions += std::max(partitions_of(controller, wish), 0);
  }
  const Refusal too_many = Controller::check_request_limit(all_partitions);

  // As in Kafka, all are checked before any is created. So a.b and a_b may come in one request.
  std::vector<std::pair<NewTopic, Refusal>> plans;
  for (const CreatableTopic& wish : request.topics) {
    if (!names.first_visit(wish.name)) continue;
    auto& [topic, refusal] = plans.emplace_back(NewTopic{.name = wish.name}, too_many);
    if (!refusal && names.repeated(wish.name))
      refusal = {protocol::ErrorCode::invalid_request, "the topic is named twice"};
    if (!refusal) refusal = plan_topic(controller, wish, topic);
  }

  protocol::CreateTopicsResponse response;
  for (auto& [topic, refusal] : plans) {
    if (!refusal && !request.validate_only) refusal = controller.create_checked_topic(topic);
    response.topics.push_back({.name = topic.name, .error_code = refusal.code, .error_message = refusal.message});
    if (!refusal) describe_created(node, topic, response.topics.back());
  }
  return response;
}

}  // namespace

Api create_topics_api() { return api_of<protocol::CreateTopicsRequest, create_topics>(); }

}  // namespace broker
