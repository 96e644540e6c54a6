// What the broker knows of its cluster: who it is, and the state that the metadata log adds up to.
#pragma once

#include <filesystem>

#include "reference_broker/metadata/metadata_records.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

class Broker;

struct Cluster {
  // Keeps `topics` and `features` in step with `records`.
  explicit Cluster(Topics& all_topics);
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;

  std::filesystem::path log_dir;

  // From meta.properties.
  std::string id;
  protocol::NodeId node_id = 1;
  protocol::Uuid directory_id;

  MetadataRecords records;
  Topics& topics;
  std::map<std::string, std::int16_t, std::less<>> features;  // such as share.version

  // Applies what is on disk to `records`. At first that is one file with nothing but plain batches.
  std::function<void(const std::filesystem::path& metadata_dir)> replay;

  // A start looks before it writes. After the replay, each check may read the directory, and refuse it by throwing.
  // Only when all have passed do the first writes follow.
  std::vector<std::function<void()>> checks;
  std::vector<std::function<void()>> on_accepted;

  // Replays, checks, and then announces the topics. Throws std::runtime_error with the cause if it refuses.
  void load();
};

std::filesystem::path metadata_dir_in(const std::filesystem::path& log_dir);

// Adds the parts Topics, unless it is there, and Cluster, which loads when the broker starts.
Cluster& add_cluster(Broker& broker);

}  // namespace broker
