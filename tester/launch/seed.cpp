#include "tester/launch/seed.hpp"

#include <fmt/format.h>

#include "protocol/record_batch.hpp"
#include "protocol/reflect/compose.hpp"
#include "protocol/writer.hpp"
#include "tester/launch/prepared.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr int seeded_metadata_version = 20;
constexpr int topic_resource = 2;
constexpr int group_resource = 32;
constexpr protocol::Timestamp seeded_at = 1'700'000'000'000;

// Kafka serves only the partitions whose record names the directory that they are in.
protocol::Uuid directory_id() { return Draw(recording_seed, "directory").uuid(); }

Bytes text_file(const std::string& text) { return protocol::copy_of(protocol::as_bytes(text)); }

Bytes metadata_record(std::string_view name, protocol::Version version, const Json& fields) {
  const protocol::MessageSchema& schema = *protocol::find_schema(name);
  protocol::Writer out;
  out.unsigned_varint(1);  // the version of this framing
  out.unsigned_varint(schema.key);
  out.unsigned_varint(version);
  out.raw(protocol::compose(schema, version, fields));
  return std::move(out.bytes);
}

void add_config_records(std::vector<Bytes>& records, int resource_type, const Json& name, const Json& configs) {
  for (const auto& config : configs.items()) {
    records.push_back(metadata_record("ConfigRecord", 0,
                                      {{"ResourceType", resource_type},
                                       {"ResourceName", name},
                                       {"Name", config.key()},
                                       {"Value", plain_text(config.value())}}));
  }
}

class MetadataSeed {
 public:
  void add_batch(const std::vector<Bytes>& values) {
    if (values.empty()) return;
    std::vector<protocol::Record> records;
    records.reserve(values.size());
    for (const Bytes& value : values)
      records.push_back({.offset_delta = static_cast<std::int32_t>(records.size()), .value = value});
    protocol::append(
        bytes_, protocol::build_batch({.base_offset = end_, .leader_epoch = 1, .base_timestamp = seeded_at}, records));
    end_ += std::ssize(values);
  }

  const Bytes& bytes() const { return bytes_; }

 private:
  Bytes bytes_;
  protocol::Offset end_ = 0;
};

std::vector<Bytes> feature_records(const StageCases& stage) {
  Json features{{"metadata.version", seeded_metadata_version}};
  features.update(stage.features);
  std::vector<Bytes> records;
  for (const auto& feature : features.items()) {
    records.push_back(
        metadata_record("FeatureLevelRecord", 0, {{"Name", feature.key()}, {"FeatureLevel", feature.value()}}));
  }
  return records;
}

std::vector<Bytes> topic_records(const TopicSpec& topic, Symbols& symbols, std::int32_t node) {
  const std::string name = symbols.topic_name(topic.symbol);
  const std::string id = symbols.topic_id(topic.symbol).to_string();
  std::vector<Bytes> records{metadata_record("TopicRecord", 0, {{"Name", name}, {"TopicId", id}})};
  for (std::int32_t partition = 0; partition < topic.partitions; ++partition) {
    records.push_back(metadata_record("PartitionRecord", 1,
                                      {{"PartitionId", partition},
                                       {"TopicId", id},
                                       {"Replicas", {node}},
                                       {"Isr", {node}},
                                       {"Leader", node},
                                       {"LeaderEpoch", 0},
                                       {"PartitionEpoch", 0},
                                       {"Directories", {directory_id().to_string()}}}));
  }
  add_config_records(records, topic_resource, name, symbols.resolve(topic.configs));
  return records;
}

Bytes metadata_log(const StageCases& stage, std::vector<Symbols>& cases, std::int32_t node) {
  MetadataSeed log;
  log.add_batch(feature_records(stage));
  for (Symbols& symbols : cases) {
    for (const TopicSpec& topic : symbols.owner().topics) {
      if (topic.seeded) log.add_batch(topic_records(topic, symbols, node));
    }
    std::vector<Bytes> configs;
    for (const auto& group : symbols.owner().group_configs.items()) {
      add_config_records(configs, group_resource, *symbols.find("group." + group.key()),
                         symbols.resolve(group.value()));
    }
    log.add_batch(configs);
  }
  return log.bytes();
}

Bytes partition_metadata(const protocol::Uuid& topic) {
  return text_file(fmt::format("version: 0\ntopic_id: {}", topic.to_base64()));
}

Bytes partition_log(const TopicSpec& topic, std::int32_t partition, Symbols& symbols) {
  Bytes log;
  if (!topic.log.contains(partition)) return log;
  protocol::Offset next = 0;
  for (const std::string& name : topic.log.at(partition)) {
    Bytes batch = symbols.batch(name);
    protocol::store_big_endian(batch.data(), next);
    next = protocol::read_batch_header(batch).last_offset() + 1;
    protocol::append(log, batch);
  }
  return log;
}

Json settings_of(const StageCases& stage, const Case& first) {
  Json settings = stage.settings;
  settings.update(first.settings);
  return settings;
}

}  // namespace

SeededFiles seed_files(const CourseFiles& course, const StageCases& stage, std::vector<Symbols>& cases,
                       const BrokerIdentity& broker) {
  const std::string metadata = std::string(metadata_log_directory) + "/";
  SeededFiles files;
  files["meta.properties"] = text_file(fmt::format("version=1\ncluster.id={}\nnode.id={}\ndirectory.id={}\n",
                                                   broker.cluster_id, broker.node_id, directory_id().to_base64()));
  protocol::Uuid metadata_topic;
  metadata_topic.bytes.back() = 1;
  files[metadata + "partition.metadata"] = partition_metadata(metadata_topic);
  if (cases.front().owner().prepared) {
    for (auto& [name, content] : prepared_metadata(course, stage, cases.front()))
      files[metadata + name] = std::move(content);
  } else {
    files[metadata + first_segment_name] = metadata_log(stage, cases, broker.node_id);
  }
  for (Symbols& symbols : cases) {
    for (const TopicSpec& topic : symbols.owner().topics) {
      for (std::int32_t partition = 0; topic.seeded && partition < topic.partitions; ++partition) {
        const std::string directory = symbols.partition_directory(topic.symbol, partition) + "/";
        files[directory + "partition.metadata"] = partition_metadata(symbols.topic_id(topic.symbol));
        files[directory + first_segment_name] = partition_log(topic, partition, symbols);
      }
    }
  }
  return files;
}

std::string server_properties(const StageCases& stage, const Case& first, const BrokerIdentity& broker,
                              std::uint16_t controller_port, const fs::path& log_directory) {
  Json settings{
      {"process.roles", "broker,controller"},
      {"node.id", broker.node_id},
      {"listeners", fmt::format("PLAINTEXT://{0}:{1},CONTROLLER://{0}:{2}", broker.host, broker.port, controller_port)},
      {"advertised.listeners", fmt::format("PLAINTEXT://{}:{}", broker.host, broker.port)},
      {"controller.listener.names", "CONTROLLER"},
      {"controller.quorum.voters", fmt::format("{}@{}:{}", broker.node_id, broker.host, controller_port)},
      {"log.dirs", replaced(log_directory.string(), "\\", "\\\\")},
      {"log.retention.ms", -1}};  // or Kafka deletes the seeded records, which are dated 2023
  for (const char* topic : {"offsets.topic", "share.coordinator.state.topic"}) {  // sized for one node
    settings[fmt::format("{}.num.partitions", topic)] = 1;
    settings[fmt::format("{}.replication.factor", topic)] = 1;
  }
  settings["share.coordinator.state.topic.min.isr"] = 1;
  settings.update(settings_of(stage, first));
  std::string text;
  for (const auto& setting : settings.items())
    text += fmt::format("{}={}\n", setting.key(), plain_text(setting.value()));
  return text;
}

BrokerIdentity with_settings(BrokerIdentity broker, const StageCases& stage, const Case& first) {
  broker.node_id = settings_of(stage, first).value("node.id", broker.node_id);
  return broker;
}

}  // namespace tester
