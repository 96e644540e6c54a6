// Looks both ways: for partitions on the disk that the metadata lacks, and for those that it puts somewhere else.
#include <fmt/format.h>

#include "reference_broker/log/disk/partition_directory.hpp"
#include "reference_broker/metadata/log/metadata_file.hpp"
#include "reference_broker/node/node.hpp"
#include "reference_broker/node/start_checks/start_checks.hpp"

namespace broker {
namespace {

constexpr std::string_view gather_advice =
    "This broker needs the metadata log and all partitions in one directory: run Kafka on them, or give it a "
    "copy that has them all";

// Two ids stand for "wherever it is found": all zeros, and 2.
bool is_other_directory(const Node& node, const protocol::Uuid& id) {
  protocol::Uuid migrating;
  migrating.bytes.back() = 2;
  return id != node.identity.directory_id && !id.is_zero() && id != migrating;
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

// The directory would be set aside when a topic of its name is opened. That is right only if its topic is gone.
void check_known(Node& node, const std::string& name) {
  const std::optional<PartitionName> partition = parse_partition_name(name);
  if (!partition || partition->topic == metadata_topic) return;
  const PartitionDirectory& directory = node.logs.listing_of(name);
  const std::optional<protocol::TopicId> id = directory.topic_id;
  const Topic* topic = id ? node.metadata.topics.find(*id) : node.metadata.topics.find(partition->topic);
  if (topic != nullptr && topic->partition(partition->index) != nullptr) return;
  if (id && node.metadata.deleted_topic_ids.contains(*id)) return;
  if (std::ranges::none_of(directory.segments, [](const Segment& one) { return one.size > 0; })) return;
  throw std::runtime_error(
      fmt::format("{} holds records of a partition that the metadata log does not know, so that log is too old or "
                  "another cluster's. Put the right one back, or move this partition out of the directory",
                  in_quotes(name)));
}

// An empty log in its place would serve none of its records, and give their offsets to others.
void check_present(const Node& node, const std::vector<std::string>& names) {
  for (const auto& [topic_name, topic] : node.metadata.topics.by_name()) {
    for (const Partition& partition : topic.partitions) {
      if (!is_other_directory(node, partition.directory)) continue;
      const std::string name = fmt::format("{}-{}", topic_name, partition.index);
      if (std::ranges::binary_search(names, name)) continue;
      throw std::runtime_error(fmt::format("{} lies in another of Kafka's log.dirs. {}", name, gather_advice));
    }
  }
  const auto used = node.metadata.directories_of_brokers.find(node.identity.node_id);
  const bool kafka_used_other_directories = used != node.metadata.directories_of_brokers.end() &&
                                            !used->second.empty() &&
                                            std::ranges::count(used->second, node.identity.directory_id) == 0;
  if (kafka_used_other_directories && node.metadata.topics.by_name().empty()) {
    throw std::runtime_error(
        fmt::format("Kafka kept only its metadata log here (metadata.log.dir). {}", gather_advice));
  }
}

// A name that was not listed and yet exists is another's: this disk ignores case.
void check_no_shared_directory(Node& node, const std::vector<std::string>& names) {
  for (const auto& [name, topic] : node.metadata.topics.by_name()) {
    const std::filesystem::path first = node.identity.log_dir / (name + "-0");
    const bool listed = std::ranges::binary_search(names, name + "-0") && !std::filesystem::is_symlink(first);
    if (listed) continue;
    const Topic* owner = node.metadata.topics.find(node.logs.listing_of(name + "-0").topic_id.value_or(topic.id));
    if (owner == nullptr || owner == &topic) continue;
    throw std::runtime_error(fmt::format(
        "the topics {} and {} would share directories here. Move the log directory to a disk that tells case apart",
        name, owner->name));
  }
}

}  // namespace

void check_placement(Node& node) {
  const std::vector<std::string> names = names_in(node.identity.log_dir);
  if (node.metadata_end.offset == 0) check_never_used(node.identity.log_dir, names);
  check_no_shared_directory(node, names);
  for (const std::string& name : names) {
    if (is_set_aside_for(name, "future")) {
      throw std::runtime_error(fmt::format(
          "{} is a partition that Kafka was moving between log directories. Let Kafka finish that", in_quotes(name)));
    }
    check_known(node, name);
  }
  check_present(node, names);
}

}  // namespace broker
