// Replaces the reader of one plain file with one for snapshots, segments and transactions, and follows deletions.
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/metadata_checks.hpp"
#include "reference_broker/metadata/metadata_replay.hpp"
#include "reference_broker/metadata/topic_changes.hpp"

namespace broker::stages {

void install_real_metadata_log(Broker& broker) {
  auto& cluster = broker.get<Cluster>();
  auto& end = broker.add<MetadataLogEnd>();
  cluster.replay = [&cluster, &end](const std::filesystem::path& directory) {
    end = replay_metadata_log(directory, cluster.records);
  };
  check_metadata_at_start(cluster, end);
  follow_topic_changes(cluster);
}

}  // namespace broker::stages
