// Only the state at the log's end counts: what was set and later removed is no reason to refuse.
#include "reference_broker/metadata/metadata_checks.hpp"

#include <fmt/format.h>

#include <set>

#include "protocol/messages/access_control_entry_record.hpp"
#include "protocol/messages/remove_access_control_entry_record.hpp"
#include "protocol/messages/zk_migration_state_record.hpp"
#include "reference_broker/metadata/quorum.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

// A higher level may change what any record or file means.
void check_features(const Cluster& cluster) {
  const std::map<std::string_view, std::int16_t> of_kafka_4_4{{"metadata.version", 33},
                                                              {"kraft.version", 1},
                                                              {"transaction.version", 2},
                                                              {"group.version", 1},
                                                              {"share.version", 2},
                                                              {"streams.version", 1},
                                                              {"eligible.leader.replicas.version", 1}};
  for (const auto& [name, level] : cluster.features) {
    const auto known = of_kafka_4_4.find(name);
    if (known != of_kafka_4_4.end() && level <= known->second) continue;
    throw std::runtime_error(
        fmt::format("the feature {} is at level {}, which Kafka 4.4 does not have. Run the Kafka that set it",
                    in_quotes(name), level));
  }
}

// In a directory that was only formatted, the features are not in the log yet.
void check_bootstrap_features(const std::filesystem::path& log_dir) {
  const std::optional<std::filesystem::path> file = bootstrap_file_of(log_dir);
  if (!file) return;
  Topics none;
  Cluster formatted(none);
  for (const protocol::Bytes& value : bootstrap_records_in(*file)) formatted.records.apply(value);
  check_features(formatted);
}

void refuse_acls(Cluster& cluster) {
  const auto ids = std::make_shared<std::set<protocol::Uuid>>();
  cluster.records.listen<protocol::AccessControlEntryRecord>([ids](const auto& acl) { ids->insert(acl.id); });
  cluster.records.listen<protocol::RemoveAccessControlEntryRecord>([ids](const auto& acl) { ids->erase(acl.id); });
  cluster.checks.emplace_back([ids] {
    if (ids->empty()) return;
    throw std::runtime_error(
        fmt::format("the metadata log holds {} ACL(s), and this broker would serve what they deny. If everybody may "
                    "see this data, start Kafka with authorizer.class.name set, and remove them with kafka-acls.sh",
                    ids->size()));
  });
}

void refuse_unfinished_migration(Cluster& cluster) {
  constexpr std::int8_t none = 0;
  constexpr std::int8_t finished = 3;
  const auto state = std::make_shared<std::int8_t>(none);
  cluster.records.listen<protocol::ZkMigrationStateRecord>(
      [state](const auto& record) { *state = record.zk_migration_state; });
  cluster.checks.emplace_back([state] {
    if (*state == none || *state == finished) return;
    throw std::runtime_error("the cluster is in the middle of a migration from ZooKeeper. Finish it with Kafka 3.9");
  });
}

}  // namespace

void check_metadata_at_start(Cluster& cluster, const MetadataLogEnd& end) {
  cluster.checks.emplace_back([&cluster, &end] {
    check_features(cluster);
    if (!cluster.features.contains("metadata.version")) check_bootstrap_features(cluster.log_dir);
    check_sole_voter(cluster, end.voters);
  });
  refuse_acls(cluster);
  refuse_unfinished_migration(cluster);
}

}  // namespace broker
