#include "reference_broker/partition_logs.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/broker.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

void add_partition_logs(Broker& broker) {
  broker.add<Storage>();
  // This hook runs after the one that loads the cluster, and so opens the logs that were there.
  const auto started = std::make_shared<bool>(false);
  broker.on_start([started] { *started = true; });

  // Topics holds the logs, and they need the storage to their end. Its hook, which outlives them, keeps it for them.
  broker.get<Topics>().on_partition_added.emplace_back(
      [storage = broker.share<Storage>(), &config = broker.add<LogConfigSource>(),
       root = broker.settings().log_directory(), started](const Topic& topic, Partition& partition) {
        if (partition.log) return partition.log->raise_leader_epoch(partition.leader_epoch);
        const std::string name = fmt::format("{}-{}", topic.name, partition.index);
        try {
          partition.log = std::make_shared<Log>(*storage, root / name, topic.id, config.of(topic));
          partition.log->raise_leader_epoch(partition.leader_epoch);
        } catch (const StorageError& error) {
          if (!*started) throw;
          // The metadata log has the partition already, so it exists, and the rest of the change must go on.
          spdlog::error("{} is offline until the next start: {}", name, error.what());
        }
      });
}

}  // namespace broker
