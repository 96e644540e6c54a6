// Only the state at the log's end counts: what was set and later removed is no reason to refuse.
#include <fmt/format.h>

#include "reference_broker/common/text.hpp"
#include "reference_broker/metadata/log/quorum.hpp"
#include "reference_broker/node/node.hpp"
#include "reference_broker/node/start_checks/start_checks.hpp"

namespace broker {
namespace {

// A higher level may change what any record or file means.
void check_features(const MetadataImage& metadata) {
  const std::map<std::string_view, std::int16_t> of_kafka_4_4{{"metadata.version", 33},
                                                              {"kraft.version", 1},
                                                              {"transaction.version", 2},
                                                              {"group.version", 1},
                                                              {"share.version", 2},
                                                              {"streams.version", 1},
                                                              {"eligible.leader.replicas.version", 1}};
  for (const auto& [name, level] : metadata.features) {
    const auto known = of_kafka_4_4.find(name);
    if (known != of_kafka_4_4.end() && level <= known->second) continue;
    throw std::runtime_error(
        fmt::format("the feature {} is at level {}, which Kafka 4.4 does not have. Run the Kafka that set it",
                    in_quotes(name), level));
  }
}

// In a directory that was only formatted, the features are not in the log yet.
void check_bootstrap_features(const Node& node) {
  const std::optional<std::filesystem::path> file = bootstrap_file_of(node.identity.log_dir);
  if (!file) return;
  MetadataImage formatted{
      .configs = Configs(node.settings),  // stage: create-topics
  };
  MetadataDelta unused;
  for (const protocol::Bytes& value : bootstrap_records_in(*file)) formatted.replay(value, unused);
  check_features(formatted);
}

void check_sole_replica(const Topics& topics, protocol::NodeId node_id) {
  for (const auto& [name, topic] : topics.by_name()) {
    for (const Partition& partition : topic.partitions) {
      if (partition.replicas == std::vector{node_id}) continue;
      throw std::runtime_error(
          fmt::format("{}-{} belongs on other brokers than node {} alone, and this broker is one node. Run Kafka on "
                      "this directory",
                      name, partition.index, node_id));
    }
  }
}

}  // namespace

void check_metadata(const Node& node) {
  const MetadataImage& metadata = node.metadata;
  check_features(metadata);
  if (!metadata.features.contains("metadata.version")) check_bootstrap_features(node);
  check_sole_voter(node.identity, node.metadata_end.voters);
  if (!metadata.acls.empty()) {
    throw std::runtime_error(
        fmt::format("the metadata log holds {} ACL(s), and this broker would serve what they deny. If everybody may "
                    "see this data, start Kafka with authorizer.class.name set, and remove them with kafka-acls.sh",
                    metadata.acls.size()));
  }
  constexpr std::int8_t finished = 3;
  if (metadata.zookeeper_migration != 0 && metadata.zookeeper_migration != finished) {
    throw std::runtime_error("the cluster is in the middle of a migration from ZooKeeper. Finish it with Kafka 3.9");
  }
  check_sole_replica(metadata.topics, node.identity.node_id);
}

}  // namespace broker
