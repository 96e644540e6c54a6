// Turns a wish, such as a new topic, into metadata records, and commits them.
#include "reference_broker/controller/controller.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "protocol/messages/config_record.hpp"
#include "protocol/messages/feature_level_record.hpp"
#include "protocol/messages/partition_record.hpp"
#include "protocol/messages/topic_record.hpp"
#include "reference_broker/common/invariant.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/metadata/log/metadata_writer.hpp"
#include "reference_broker/metadata/log/quorum.hpp"

namespace broker {
namespace {

// Kafka names its metrics after topics, with each dot turned into an underscore, so a_b may not follow a.b.
const Topic* topic_colliding_with(const Topics& topics, std::string_view name) {
  if (name.find_first_of("._") == std::string_view::npos) return nullptr;
  const auto unified = [](char c) { return c == '.' ? '_' : c; };
  for (const auto& [other, topic] : topics.by_name()) {
    if (std::ranges::equal(name, other, {}, unified, unified)) return &topic;
  }
  return nullptr;
}

// Kafka's first controller copies what formatting chose, such as features and SCRAM users, into an empty log. It does
// not look there again, so whoever starts the log must do the same.
MetadataChange first_change(const std::optional<std::filesystem::path>& formatted) {
  MetadataChange change;
  if (formatted) change.values = bootstrap_records_in(*formatted);
  if (!change.values.empty()) return change;
  constexpr std::int16_t kafka_3_8 = 20;
  change.add(protocol::FeatureLevelRecord{"metadata.version", kafka_3_8});
  change.add(protocol::FeatureLevelRecord{"group.version", 1});  // the consumer protocol of KIP-848
  change.add(protocol::FeatureLevelRecord{"share.version", 1});  // share groups
  return change;
}

}  // namespace

TopicDefaults::TopicDefaults(const Settings& settings)
    : partitions(settings.integer<std::int32_t>("num.partitions", 1, 1, max_partitions_per_request)),
      replicas(settings.integer<std::int16_t>("default.replication.factor", 1, 1)),
      auto_create(settings.flag("auto.create.topics.enable", true)) {}

Refusal Controller::commit(const MetadataChange& change) {
  if (change.values.empty()) return {};
  try {
    if (has(Stage::segments)) node_.guard.check();
    append_metadata(node_.log_end, change, node_.clock.wall_time());
    if (has(Stage::segments)) node_.guard.note_metadata_end(node_.log_end.segment, node_.log_end.position);
  } catch (const std::runtime_error& error) {
    spdlog::error("The metadata log cannot be written: {}", error.what());
    return {protocol::ErrorCode::kafka_storage_error,
            fmt::format("the metadata log cannot be written: {}", error.what())};
  }
  MetadataDelta delta;
  for (const protocol::Bytes& value : change.values) node_.metadata.replay(value, delta);
  node_.publish(delta);
  return {};
}

void Controller::bootstrap() {
  const std::optional<std::filesystem::path> formatted = bootstrap_file_of(node_.identity.log_dir);
  if (!node_.metadata.features.contains("metadata.version")) {
    if (const Refusal refusal = commit(first_change(formatted))) throw std::runtime_error(refusal.message.value_or(""));
  }
  // Where Kafka did the formatting, the choice of voters has been made.
  if (!formatted && !node_.identity.directory_id.is_zero()) write_first_voters(node_.identity);
}

Refusal Controller::check_name(const std::string& name) const {
  using enum protocol::ErrorCode;
  if (name == metadata_topic) return {invalid_request, "that name is the metadata log's"};
  if (!is_legal_topic_name(name)) return illegal_topic_name(name);
  if (node_.metadata.topics.find(name) != nullptr) {
    return {topic_already_exists, fmt::format("Topic '{}' already exists.", name)};
  }
  if (const Topic* other = topic_colliding_with(node_.metadata.topics, name)) {
    return {invalid_topic_exception, fmt::format("{} differs from {} only in dots and underscores", name, other->name)};
  }
  return check_case(name);
}

Refusal Controller::check_topic(const NewTopic& topic) const {
  if (Refusal refusal = check_name(topic.name)) return refusal;
  if (auto reason = node_.metadata.configs.validate(ConfigResource::topic, topic.configs))
    return {protocol::ErrorCode::invalid_config, reason};
  return check_room_for(std::max(topic.partitions, 0));
}

Refusal Controller::check_case(const std::string& name) const {
  // Either file exists only if the disk finds one under another's name, or if a directory was left over.
  std::error_code ignored;
  const auto exists = [&](const std::string& file) {
    return std::filesystem::exists(node_.identity.log_dir / file, ignored);
  };
  const bool ignores_case = exists("META.PROPERTIES");
  if (!ignores_case && !exists(name + "-0")) return {};

  // The internal topics need their names even before they exist.
  std::vector<std::string_view> taken{metadata_topic, offsets_topic, share_state_topic, transaction_state_topic};
  for (const auto& [other, topic] : node_.metadata.topics.by_name()) taken.push_back(other);
  for (const std::string_view other : taken) {
    if (name == other || lower_case(name) != lower_case(other)) continue;
    const auto first_of = [this](std::string_view topic) {
      return node_.identity.log_dir / fmt::format("{}-0", topic);
    };
    if (!ignores_case && !std::filesystem::equivalent(first_of(name), first_of(other), ignored)) continue;
    return {protocol::ErrorCode::invalid_topic_exception,
            fmt::format("{} differs from {} only in case, which this broker's disk ignores", name, other)};
  }
  return {};
}

Refusal Controller::create_topic(const NewTopic& topic) {
  if (Refusal refusal = check_topic(topic)) return refusal;
  return create_checked_topic(topic);
}

Refusal Controller::create_checked_topic(const NewTopic& topic) {
  if (Refusal refusal = check_case(topic.name)) return refusal;
  if (Refusal refusal = check_room_for(topic.partitions)) return refusal;
  invariant(topic.partitions > 0, "a topic has a partition");
  const auto id = node_.random.uuid();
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
  if (const Topic* existing = node_.metadata.topics.find(topic.name)) return existing;
  if (const Refusal refusal = create_topic(topic)) {
    spdlog::warn("Topic {} cannot be created: {}", in_quotes(topic.name), refusal.message.value_or(""));
  }
  return node_.metadata.topics.find(topic.name);
}

Refusal Controller::check_request_limit(std::int64_t partitions) {
  if (partitions <= max_partitions_per_request) return {};
  return {protocol::ErrorCode::policy_violation,
          fmt::format("one request may create at most {} partitions", max_partitions_per_request)};
}

Refusal Controller::check_room_for(std::int64_t partitions) const {
  if (Refusal refusal = check_request_limit(partitions)) return refusal;
  if (node_.metadata.topics.partition_count() + static_cast<std::size_t>(partitions) > max_partitions_in_cluster) {
    return {protocol::ErrorCode::policy_violation,
            fmt::format("this broker holds at most {} partitions", max_partitions_in_cluster)};
  }
  return {};
}

Refusal Controller::check_replicas(const std::vector<protocol::NodeId>& replicas) const {
  if (replicas == std::vector{node_.identity.node_id}) return {};
  return {
      protocol::ErrorCode::invalid_replica_assignment,
      fmt::format("a partition's one replica must be on broker {}, since there is no other", node_.identity.node_id)};
}

void Controller::add_partitions(MetadataChange& change, const protocol::TopicId& topic, protocol::PartitionIndex first,
                                protocol::PartitionIndex end) const {
  // Kafka takes a partition offline unless its record names the directory that it lies in.
  // Under a metadata.version from before directories had ids, it could not write a snapshot of such a record.
  constexpr std::int16_t first_with_directories = 17;
  const auto level = node_.metadata.features.find("metadata.version");
  const protocol::Version version =
      level != node_.metadata.features.end() && level->second < first_with_directories ? 0 : 1;
  protocol::PartitionRecord record{.topic_id = topic,
                                   .replicas = {node_.identity.node_id},
                                   .isr = {node_.identity.node_id},
                                   .leader = node_.identity.node_id,
                                   .leader_epoch = 0,
                                   .partition_epoch = 0,
                                   .directories = {node_.identity.directory_id}};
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
