// Reads meta.properties, or writes it as `kafka-storage.sh format` would.
#include "reference_broker/metadata/identity.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/file.hpp"
#include "reference_broker/properties.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

void write_identity(const std::filesystem::path& file, protocol::NodeId node_id) {
  const std::string cluster_id = protocol::Uuid::random().to_base64();
  std::filesystem::create_directories(file.parent_path());
  replace_file(file,
               fmt::format("version=1\ncluster.id={}\nnode.id={}\ndirectory.id={}\n", cluster_id, node_id,
                           protocol::Uuid::random().to_base64()),
               Survives::power_cut);
  spdlog::info("Formatted {} for the new cluster {}", file.parent_path().string(), cluster_id);
}

}  // namespace

void load_identity(Cluster& cluster, const std::filesystem::path& log_dir) {
  const std::filesystem::path file = log_dir / "meta.properties";
  if (!std::filesystem::exists(file)) write_identity(file, cluster.node_id);
  Properties identity = read_properties(file);
  const auto fault = [&](std::string_view what) {
    return std::runtime_error(fmt::format("{}: {}", file.string(), what));
  };

  if (identity["version"] != "1") throw fault("version is not 1; a directory from ZooKeeper's time cannot be used");
  if (identity["cluster.id"].empty()) throw fault("cluster.id is missing");
  if (identity["node.id"] != std::to_string(cluster.node_id)) {
    throw fault(fmt::format("it is of node {}, but this broker's node.id is {}", in_quotes(identity["node.id"]),
                            cluster.node_id));
  }
  cluster.id = identity["cluster.id"];
  // Kafka gave directories ids only in 3.7, and reads zero as "whichever directory holds the partition".
  if (!identity.contains("directory.id")) return;
  const auto directory_id = protocol::Uuid::from_base64(identity["directory.id"]);
  if (!directory_id) throw fault("directory.id is not 16 bytes in base64");
  cluster.directory_id = *directory_id;
}

}  // namespace broker
