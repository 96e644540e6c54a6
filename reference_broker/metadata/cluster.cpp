// Builds the cluster's state from the three records that every metadata log has.
#include "reference_broker/metadata/cluster.hpp"

#include <fmt/format.h>

#include "protocol/messages/feature_level_record.hpp"
#include "protocol/messages/partition_record.hpp"
#include "protocol/messages/topic_record.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/metadata_file.hpp"

namespace broker {

Cluster::Cluster(Topics& all_topics) : topics(all_topics) {
  records.listen<protocol::FeatureLevelRecord>([this](const auto& record) {
    features[record.name] = record.feature_level;
    if (record.feature_level == 0) features.erase(record.name);
  });
  records.listen<protocol::TopicRecord>([this](const auto& record) { topics.add_topic(record.name, record.topic_id); });
  records.listen<protocol::PartitionRecord>([this](const auto& record) {
    topics.put_partition(record.topic_id,
                         {record.partition_id, record.leader, record.leader_epoch, record.replicas, record.isr, {}});
  });
  records.on_change_finished.emplace_back([this] { topics.announce_changes(); });

  replay = [this](const std::filesystem::path& metadata_dir) {
    const std::filesystem::path file = metadata_dir / "00000000000000000000.log";
    if (!std::filesystem::exists(file)) return;
    read_metadata_file(file, [this](const protocol::BatchHeader& header, protocol::ByteView batch) {
      for (const protocol::ByteView value : values_in(header, batch)) records.apply(value);
    });
  };
}

void Cluster::load() {
  try {
    replay(metadata_dir_in(log_dir));
    for (const auto& check : checks) check();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}\nNothing in {} was changed.", error.what(), log_dir.string()));
  }
  for (const auto& step : on_accepted) step();
  records.finish_change();
}

std::filesystem::path metadata_dir_in(const std::filesystem::path& log_dir) { return log_dir / "__cluster_metadata-0"; }

Cluster& add_cluster(Broker& broker) {
  if (broker.find<Topics>() == nullptr) broker.add<Topics>();
  Cluster& cluster = broker.add<Cluster>(broker.get<Topics>());
  cluster.node_id = broker.settings().node_id();
  cluster.log_dir = broker.settings().log_directory();
  broker.on_start([&cluster] { cluster.load(); });
  return cluster;
}

}  // namespace broker
