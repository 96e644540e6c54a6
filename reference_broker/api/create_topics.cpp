// Reads what a client wishes of a topic, fills in the broker's defaults, and asks the controller for it.
#include "reference_broker/api/create_topics.hpp"

#include <fmt/format.h>

#include "reference_broker/api/repeats.hpp"
#include "reference_broker/settings.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

using TopicWish = protocol::CreateTopicsRequest::CreatableTopic;

// As a number of partitions or of replicas.
constexpr std::int16_t left_to_the_broker = -1;

}  // namespace

TopicCreation::TopicCreation(const Topics& topics, const Configs& configs, Controller& controller,
                             const Settings& settings)
    : topics_(topics),
      configs_(configs),
      controller_(controller),
      default_partitions_(settings.integer<std::int32_t>("num.partitions", 1, 1, max_partitions_per_request)),
      default_replicas_(settings.integer<std::int16_t>("default.replication.factor", 1, 1)),
      auto_create_(settings.flag("auto.create.topics.enable", true)) {}

protocol::CreateTopicsResponse TopicCreation::answer(const protocol::CreateTopicsRequest& request) {
  Repeats<std::string_view> names;
  std::int64_t all_partitions = 0;
  for (const TopicWish& wish : request.topics) {
    names.count(wish.name);
    all_partitions += std::max(partitions_of(wish), 0);
  }
  const Refusal too_many =
      all_partitions > max_partitions_per_request ? controller_.check_room_for(all_partitions) : Refusal{};

  protocol::CreateTopicsResponse response;
  for (const TopicWish& wish : request.topics) {
    if (!names.first_visit(wish.name)) continue;
    NewTopic topic;
    Refusal refusal = too_many;
    if (names.repeated(wish.name)) refusal = {protocol::ErrorCode::invalid_request, "the topic is named twice"};
    if (!refusal) refusal = plan(wish, topic);
    if (!refusal && !request.validate_only) refusal = controller_.create_topic(topic);
    response.topics.push_back({.name = wish.name, .error_code = refusal.code, .error_message = refusal.message});
    if (!refusal) describe(topic, response.topics.back());
  }
  return response;
}

void TopicCreation::create_missing(protocol::MetadataResponse& response) {
  if (!auto_create_ || default_replicas_ != 1) return;
  // Each topic waits for the disk, and every other client with it. The rest are created when the client asks again.
  int allowance = 100;
  for (auto& topic : response.topics) {
    // An internal topic needs its coordinator's settings, so it is left to that.
    if (topic.error_code != protocol::ErrorCode::unknown_topic_or_partition || topic.is_internal) continue;
    const NewTopic wanted{.name = topic.name.value_or(""), .partitions = default_partitions_};
    if (controller_.ensure_topic(wanted) == nullptr) {
      if (const Refusal refusal = controller_.check_case(wanted.name)) topic.error_code = refusal.code;
    }
    if (--allowance == 0) return;
  }
}

Refusal TopicCreation::plan(const TopicWish& wish, NewTopic& topic) const {
  topic = {.name = wish.name, .partitions = partitions_of(wish)};
  for (const auto& config : wish.configs) {
    if (!config.value)
      return {protocol::ErrorCode::invalid_config, fmt::format("{} is given no value", in_quotes(config.name))};
    topic.configs[config.name] = *config.value;
  }
  if (Refusal refusal = controller_.check_topic(topic)) return refusal;
  return check_placement(wish);
}

// A client gives either two numbers, or each partition's brokers.
Refusal TopicCreation::check_placement(const TopicWish& wish) const {
  using enum protocol::ErrorCode;
  if (wish.assignments.empty()) {
    const int replicas = wish.replication_factor == left_to_the_broker ? default_replicas_ : wish.replication_factor;
    if (replicas == 1) return {};
    return {invalid_replication_factor, fmt::format("the replication factor is {}, but there is 1 broker", replicas)};
  }
  if (wish.num_partitions != left_to_the_broker || wish.replication_factor != left_to_the_broker) {
    return {invalid_request, "with assignments, the number of partitions and the replication factor must be -1"};
  }
  std::set<protocol::PartitionIndex> indexes;
  for (const auto& assignment : wish.assignments) {
    if (Refusal refusal = controller_.check_replicas(assignment.broker_ids)) return refusal;
    const protocol::PartitionIndex index = assignment.partition_index;
    if (index < 0 || index >= partitions_of(wish) || !indexes.insert(index).second) {
      return {invalid_replica_assignment, "assignments must name each partition once, counting from 0"};
    }
  }
  return {};
}

std::int32_t TopicCreation::partitions_of(const TopicWish& wish) const {
  if (!wish.assignments.empty()) return static_cast<std::int32_t>(wish.assignments.size());
  return wish.num_partitions == left_to_the_broker ? default_partitions_ : wish.num_partitions;
}

void TopicCreation::describe(const NewTopic& topic,
                             protocol::CreateTopicsResponse::CreatableTopicResult& result) const {
  // A topic that was only validated gets an id too, which nothing will ever have.
  const Topic* created = topics_.find(topic.name);
  result.topic_id = created == nullptr ? protocol::TopicId::random() : created->id;
  result.num_partitions = topic.partitions;
  result.replication_factor = 1;
  auto& listed = result.configs.emplace();
  for (const ConfigKey* key : configs_.listed_keys(ConfigResource::topic, topic.configs)) {
    const ConfigLayer config = configs_.in_force(ConfigResource::topic, topic.configs, *key);
    listed.push_back(
        {.name = config.name, .value = config.value, .config_source = static_cast<std::int8_t>(config.source)});
  }
}

}  // namespace broker
