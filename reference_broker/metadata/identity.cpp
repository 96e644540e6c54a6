// Reads meta.properties, or writes it as `kafka-storage.sh format` would.
#include "reference_broker/metadata/identity.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "reference_broker/common/text.hpp"
#include "reference_broker/config/properties.hpp"
#include "reference_broker/log/disk/file.hpp"
#include "reference_broker/log/disk/partition_directory.hpp"

namespace broker {
// New ids would cut the partitions off from the metadata that describes them.
void check_may_format(const Identity& identity) {
  const std::filesystem::path& log_dir = identity.log_dir;
  for (const std::string& name : names_in(log_dir)) {
    if (!is_partition_directory(log_dir / name)) continue;
    throw std::runtime_error(fmt::format(
        "{} holds {} but no meta.properties, so it is not formatted anew. Put that file back, or use other log.dirs",
        log_dir.string(), in_quotes(name)));
  }
}

void write_identity(Identity& identity) {
  std::filesystem::create_directories(identity.log_dir);
  replace_file(identity.log_dir / "meta.properties",
               fmt::format("version=1\ncluster.id={}\nnode.id={}\ndirectory.id={}\n", identity.cluster_id,
                           identity.node_id, identity.directory_id.to_base64()),
               Survives::power_cut);
  spdlog::info("Formatted {} for the new cluster {}", identity.log_dir.string(), identity.cluster_id);
  identity.is_stored = true;
}

void load_identity(Identity& identity, Random& random) {
  const std::filesystem::path file = identity.log_dir / "meta.properties";
  identity.is_stored = std::filesystem::exists(file);
  if (!identity.is_stored) {
    identity.cluster_id = random.uuid().to_base64();
    identity.directory_id = random.uuid();
    return;
  }
  Properties stored = read_properties(file);
  const auto fault = [&](std::string_view what) {
    return std::runtime_error(fmt::format("{}: {}", file.string(), what));
  };

  if (stored["version"].empty()) throw fault("version is missing, so the file is damaged");
  if (stored["version"] != "1") throw fault("version is not 1; a directory from ZooKeeper's time cannot be used");
  if (stored["cluster.id"].empty()) throw fault("cluster.id is missing");
  if (stored["node.id"] != std::to_string(identity.node_id)) {
    throw fault(fmt::format("it is of node {}, but this broker's node.id is {}", in_quotes(stored["node.id"]),
                            identity.node_id));
  }
  identity.cluster_id = stored["cluster.id"];
  // Kafka gave directories ids only in 3.7, and reads zero as "whichever directory holds the partition".
  if (!stored.contains("directory.id")) return;
  std::string_view text = stored["directory.id"];
  if (text.ends_with("==")) text.remove_suffix(2);  // Kafka writes base64 without its padding, but reads it with
  const auto directory_id = protocol::Uuid::from_base64(text);
  if (!directory_id) throw fault("directory.id is not 16 bytes in base64");
  identity.directory_id = *directory_id;
}

}  // namespace broker
