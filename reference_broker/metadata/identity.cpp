// Reads meta.properties, or writes it as `kafka-storage.sh format` would.
#include "reference_broker/metadata/identity.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/file.hpp"
#include "reference_broker/log/partition_directory.hpp"
#include "reference_broker/properties.hpp"
#include "reference_broker/text.hpp"

namespace broker {
namespace {

// New ids would cut the partitions off from the metadata that describes them.
void check_holds_no_logs(const std::filesystem::path& log_dir) {
  for (const std::string& name : names_in(log_dir)) {
    if (!is_partition_directory(log_dir / name)) continue;
    throw std::runtime_error(fmt::format(
        "{} holds {} but no meta.properties, so it is not formatted anew. Put that file back, or use other log.dirs",
        log_dir.string(), in_quotes(name)));
  }
}

void write_identity(const Cluster& cluster, const std::filesystem::path& file) {
  std::filesystem::create_directories(cluster.log_dir);
  replace_file(file,
               fmt::format("version=1\ncluster.id={}\nnode.id={}\ndirectory.id={}\n", cluster.id, cluster.node_id,
                           cluster.directory_id.to_base64()),
               Survives::power_cut);
  spdlog::info("Formatted {} for the new cluster {}", cluster.log_dir.string(), cluster.id);
}

}  // namespace

void load_identity(Cluster& cluster) {
  const std::filesystem::path file = cluster.log_dir / "meta.properties";
  if (!std::filesystem::exists(file)) {
    cluster.id = protocol::Uuid::random().to_base64();
    cluster.directory_id = protocol::Uuid::random();
    cluster.checks.insert(cluster.checks.begin(), [&cluster] { check_holds_no_logs(cluster.log_dir); });
    cluster.on_accepted.emplace_back([&cluster, file] { write_identity(cluster, file); });
    return;
  }
  Properties identity = read_properties(file);
  const auto fault = [&](std::string_view what) {
    return std::runtime_error(fmt::format("{}: {}", file.string(), what));
  };

  if (identity["version"].empty()) throw fault("version is missing, so the file is damaged");
  if (identity["version"] != "1") throw fault("version is not 1; a directory from ZooKeeper's time cannot be used");
  if (identity["cluster.id"].empty()) throw fault("cluster.id is missing");
  if (identity["node.id"] != std::to_string(cluster.node_id)) {
    throw fault(fmt::format("it is of node {}, but this broker's node.id is {}", in_quotes(identity["node.id"]),
                            cluster.node_id));
  }
  cluster.id = identity["cluster.id"];
  // Kafka gave directories ids only in 3.7, and reads zero as "whichever directory holds the partition".
  if (!identity.contains("directory.id")) return;
  std::string_view text = identity["directory.id"];
  if (text.ends_with("==")) text.remove_suffix(2);  // Kafka writes base64 without its padding, but reads it with
  const auto directory_id = protocol::Uuid::from_base64(text);
  if (!directory_id) throw fault("directory.id is not 16 bytes in base64");
  cluster.directory_id = *directory_id;
}

}  // namespace broker
