// Turns a wish, such as a new topic, into metadata records, and commits them.
#include "reference_broker/metadata/controller.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "protocol/messages/config_record.hpp"
#include "protocol/messages/partition_record.hpp"
#include "protocol/messages/topic_record.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

// Kafka names its metrics after topics, with each dot turned into an underscore, so a.b and a_b cannot both exist.
const Topic* topic_colliding_with(const Topics& topics, std::string_view name) {
  if (name.find_first_of("._") == std::string_view::npos) return nullptr;
  const auto unified = [](char c) { return c == '.' ? '_' : c; };
  for (const auto& [other, topic] : topics.by_name()) {
    if (std::ranges::equal(name, other, {}, unified, unified)) return &topic;
  }
  return nullptr;
}

bool equal_but_for_case(std::string_view one, std::string_view other) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  return one != other && std::ranges::equal(one, other, {}, lower, lower);
}

}  // namespace

Controller::Controller(Cluster& cluster, const Configs& configs, Append append)
    : cluster_(cluster), configs_(configs), append_(std::move(append)) {}

Refusal Controller::commit(const MetadataChange& change) {
  if (change.values.empty()) return {};
  try {
    append_(change);
  } catch (const std::runtime_error& error) {
    spdlog::error("The metadata log cannot be written: {}", error.what());
    return {protocol::ErrorCode::kafka_storage_error,
            fmt::format("the metadata log cannot be written: {}", error.what())};
  }
  for (const protocol::Bytes& value : change.values) cluster_.records.apply(value);
  cluster_.records.finish_change();
  return {};
}

Refusal Controller::check_topic(const NewTopic& topic) const {
  using enum protocol::ErrorCode;
  if (topic.name == metadata_topic) return {invalid_request, "that name is the metadata log's"};
  if (!is_legal_topic_name(topic.name)) return illegal_topic_name(topic.name);
  if (cluster_.topics.find(topic.name) != nullptr) {
    return {topic_already_exists, fmt::format("Topic '{}' already exists.", topic.name)};
  }
  if (const Topic* other = topic_colliding_with(cluster_.topics, topic.name)) {
    return {invalid_topic_exception,
            fmt::format("{} differs from {} only in dots and underscores", topic.name, other->name)};
  }
  if (Refusal refusal = check_case(topic.name)) return refusal;
  if (auto objection = configs_.objection_to(ConfigResource::topic, topic.configs)) return {invalid_config, objection};
  if (topic.partitions < 1) return {invalid_partitions, "a topic needs at least one partition"};
  return check_room_for(topic.partitions);
}

Refusal Controller::check_case(const std::string& name) const {
  // Either file exists only if the disk finds one under another's name, or if a directory was left over.
  std::error_code ignored;
  const auto exists = [&](const std::string& file) {
    return std::filesystem::exists(cluster_.log_dir / file, ignored);
  };
  const bool ignores_case = exists("META.PROPERTIES");
  if (!ignores_case && !exists(name + "-0")) return {};

  // The internal topics need their names even before they exist.
  std::vector<std::string_view> taken{metadata_topic, offsets_topic, share_state_topic, transaction_state_topic};
  for (const auto& [other, topic] : cluster_.topics.by_name()) taken.push_back(other);
  for (const std::string_view other : taken) {
    if (!equal_but_for_case(name, other)) continue;
    const auto first_of = [this](std::string_view topic) { return cluster_.log_dir / fmt::format("{}-0", topic); };
    if (!ignores_case && !std::filesystem::equivalent(first_of(name), first_of(other), ignored)) continue;
    return {protocol::ErrorCode::invalid_topic_exception,
            fmt::format("{} differs from {} only in case, which this broker's disk ignores", name, other)};
  }
  return {};
}

Refusal Controller::create_topic(const NewTopic& topic) {
  if (Refusal refusal = check_topic(topic)) return refusal;
  const auto id = protocol::TopicId::random();
  MetadataChange change;
  change.add(protocol::TopicRecord{.name = topic.name, .topic_id = id});
  for (const auto& [key, value] : topic.configs) {
    change.add(protocol::ConfigRecord{static_cast<std::int8_t>(ConfigResource::topic), topic.name, key, value});
  }
  add_partitions(change, id, 0, topic.partitions);
  Refusal refusal = commit(change);
  if (!refusal) spdlog::info("Created topic {} with {} partition(s)", topic.name, topic.partitions);
  return refusal;
}

const Topic* Controller::ensure_topic(const NewTopic& topic) {
  if (const Topic* existing = cluster_.topics.find(topic.name)) return existing;
  if (const Refusal refusal = create_topic(topic)) {
    spdlog::warn("Topic {} cannot be created: {}", in_quotes(topic.name), refusal.message.value_or(""));
  }
  return cluster_.topics.find(topic.name);
}

Refusal Controller::check_room_for(std::int64_t partitions) const {
  if (partitions > max_partitions_per_request) {
    return {protocol::ErrorCode::policy_violation,
            fmt::format("one request may create at most {} partitions", max_partitions_per_request)};
  }
  if (cluster_.topics.partition_count() + static_cast<std::size_t>(partitions) > max_partitions_in_cluster) {
    return {protocol::ErrorCode::policy_violation,
            fmt::format("this broker holds at most {} partitions", max_partitions_in_cluster)};
  }
  return {};
}

Refusal Controller::check_replicas(const std::vector<protocol::NodeId>& replicas) const {
  if (replicas == std::vector{cluster_.node_id}) return {};
  return {protocol::ErrorCode::invalid_replica_assignment,
          fmt::format("a partition's one replica must be on broker {}, since there is no other", cluster_.node_id)};
}

void Controller::add_partitions(MetadataChange& change, const protocol::TopicId& topic, protocol::PartitionIndex first,
                                protocol::PartitionIndex end) const {
  // Kafka takes a partition offline unless its record names the directory that it lies in.
  // Under a metadata.version from before directories had ids, it could not write a snapshot of such a record.
  constexpr std::int16_t first_with_directories = 17;
  const auto level = cluster_.features.find("metadata.version");
  const protocol::Version version = level != cluster_.features.end() && level->second < first_with_directories ? 0 : 1;
  protocol::PartitionRecord record{.topic_id = topic,
                                   .replicas = {cluster_.node_id},
                                   .isr = {cluster_.node_id},
                                   .leader = cluster_.node_id,
                                   .leader_epoch = 0,
                                   .partition_epoch = 0,
                                   .directories = {cluster_.directory_id}};
  for (record.partition_id = first; record.partition_id < end; ++record.partition_id) {
    change.add(record, version);
  }
}

Refusal illegal_topic_name(std::string_view name) {
  return {
      protocol::ErrorCode::invalid_topic_exception,
      fmt::format("{} is no topic name, which is 1 to 249 of a-z A-Z 0-9 . _ - and neither . nor ..", in_quotes(name))};
}

Refusal check_not_internal(std::string_view name) {
  if (!is_internal_topic(name)) return {};
  return {protocol::ErrorCode::policy_violation,
          fmt::format("{} is internal, and only its coordinator changes it", name)};
}

Refusal unknown_topic_name(std::string_view name) {
  return {protocol::ErrorCode::unknown_topic_or_partition, fmt::format("there is no topic {}", in_quotes(name))};
}

}  // namespace broker
