// Looks both ways: for partitions on the disk that the metadata lacks, and for those that it puts somewhere else.
#include "reference_broker/metadata/placement_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "protocol/messages/partition_change_record.hpp"
#include "protocol/messages/partition_record.hpp"
#include "protocol/messages/register_broker_record.hpp"
#include "protocol/messages/remove_topic_record.hpp"
#include "reference_broker/log/partition_directory.hpp"
#include "reference_broker/log/segment.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

// What the records say beyond that which Topics keeps.
struct Placement {
  std::set<protocol::TopicId> deleted_topics;
  std::set<std::pair<protocol::TopicId, protocol::PartitionIndex>> in_other_directories;
  bool kafka_used_other_directories = false;
};

constexpr std::string_view gather_advice =
    "This broker needs the metadata log and all partitions in one directory: run Kafka on them, or give it a "
    "copy that has them all";

// Two ids stand for "wherever it is found": all zeros, and 2.
bool is_other_directory(const Cluster& cluster, const protocol::Uuid& id) {
  protocol::Uuid migrating;
  migrating.bytes.back() = 2;
  return id != cluster.directory_id && !id.is_zero() && id != migrating;
}

void follow_placement(Cluster& cluster, const std::shared_ptr<Placement>& placement) {
  const auto place = [&cluster, placement](const auto& record, const std::vector<protocol::Uuid>& directories) {
    placement->in_other_directories.erase({record.topic_id, record.partition_id});
    if (directories.empty() || !is_other_directory(cluster, directories.front())) return;
    placement->in_other_directories.emplace(record.topic_id, record.partition_id);
  };
  cluster.records.listen<protocol::PartitionRecord>([place](const auto& record) { place(record, record.directories); });
  cluster.records.listen<protocol::PartitionChangeRecord>([place](const auto& record) {
    if (record.directories) place(record, *record.directories);
  });
  cluster.records.listen<protocol::RemoveTopicRecord>(
      [placement](const auto& record) { placement->deleted_topics.insert(record.topic_id); });
  cluster.records.listen<protocol::RegisterBrokerRecord>([&cluster, placement](const auto& record) {
    if (record.broker_id != cluster.node_id) return;
    placement->kafka_used_other_directories =
        !record.log_dirs.empty() && std::ranges::count(record.log_dirs, cluster.directory_id) == 0;
  });
}

// A new metadata log would know none of the partitions, and Kafka refuses to start where it finds two.
void check_never_used(const std::filesystem::path& log_dir, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const bool kafka_ran = name == "cleaner-offset-checkpoint" || name == "replication-offset-checkpoint";
    if (!kafka_ran && (log_dir / name == metadata_dir_in(log_dir) || !is_partition_directory(log_dir / name))) continue;
    throw std::runtime_error(
        fmt::format("{} holds {}, but its metadata log is lost or lies elsewhere, as with Kafka's metadata.log.dir. {}",
                    log_dir.string(), in_quotes(name), gather_advice));
  }
}

bool holds_records(const std::string& directory) {
  OpenFiles files(1);
  return std::ranges::any_of(list_segments(files, directory), [](const Segment& one) { return one.size > 0; });
}

// The directory would be set aside when a topic of its name is opened. That is right only if its topic is gone.
void check_known(const Cluster& cluster, const Placement& placement, const std::string& name) {
  const std::filesystem::path directory = cluster.log_dir / name;
  const std::optional<PartitionName> partition = parse_partition_name(name);
  if (!partition || partition->topic == metadata_topic || !std::filesystem::is_directory(directory)) return;
  const std::optional<protocol::TopicId> id = topic_id_of_directory(directory);
  const Topic* topic = id ? cluster.topics.find(*id) : cluster.topics.find(partition->topic);
  if (topic != nullptr && topic->partition(partition->index) != nullptr) return;
  if ((id && placement.deleted_topics.contains(*id)) || !holds_records(directory)) return;
  throw std::runtime_error(
      fmt::format("{} holds records of a partition that the metadata log does not know, so that log is too old or "
                  "another cluster's. Put the right one back, or move this partition out of the directory",
                  in_quotes(name)));
}

// An empty log in its place would serve none of its records, and give their offsets to others.
void check_present(const Cluster& cluster, const Placement& placement, const std::vector<std::string>& names) {
  for (const auto& [id, index] : placement.in_other_directories) {
    const Topic* topic = cluster.topics.find(id);
    if (topic == nullptr) continue;
    const std::string name = fmt::format("{}-{}", topic->name, index);
    if (std::ranges::binary_search(names, name)) continue;
    throw std::runtime_error(fmt::format("{} lies in another of Kafka's log.dirs. {}", name, gather_advice));
  }
  if (placement.kafka_used_other_directories && cluster.topics.by_name().empty()) {
    throw std::runtime_error(
        fmt::format("Kafka kept only its metadata log here (metadata.log.dir). {}", gather_advice));
  }
}

// A name that was not listed and yet exists is another's: this disk ignores case.
void check_no_shared_directory(const Cluster& cluster, const std::vector<std::string>& names) {
  for (const auto& [name, topic] : cluster.topics.by_name()) {
    const std::filesystem::path first = cluster.log_dir / (name + "-0");
    const bool listed = std::ranges::binary_search(names, name + "-0") && !std::filesystem::is_symlink(first);
    if (listed || !std::filesystem::is_directory(first)) continue;
    const Topic* owner = cluster.topics.find(topic_id_of_directory(first).value_or(topic.id));
    if (owner == nullptr || owner == &topic) continue;
    throw std::runtime_error(fmt::format(
        "the topics {} and {} would share directories here. Move the log directory to a disk that tells case apart",
        name, owner->name));
  }
}

}  // namespace

void check_placement_at_start(Cluster& cluster, const MetadataLogEnd& end) {
  const auto placement = std::make_shared<Placement>();
  follow_placement(cluster, placement);
  cluster.checks.emplace_back([&cluster, &end, placement] {
    const std::vector<std::string> names = names_in(cluster.log_dir);
    if (end.offset == 0) check_never_used(cluster.log_dir, names);
    check_no_shared_directory(cluster, names);
    for (const std::string& name : names) {
      if (is_set_aside_for(name, "future")) {
        throw std::runtime_error(fmt::format(
            "{} is a partition that Kafka was moving between log directories. Let Kafka finish that", in_quotes(name)));
      }
      check_known(cluster, *placement, name);
    }
    check_present(cluster, *placement, names);
  });
}

}  // namespace broker
