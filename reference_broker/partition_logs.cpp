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
  const auto open = [storage = broker.share<Storage>(), &config = broker.add<LogConfigSource>(),
                     root = broker.settings().log_directory()](const Topic& topic, protocol::PartitionIndex index) {
    auto log =
        std::make_shared<Log>(*storage, root / fmt::format("{}-{}", topic.name, index), topic.id, config.of(topic));
    log->raise_leader_epoch(topic.partition(index)->leader_epoch);
    return log;
  };
  broker.get<Topics>().on_partition_added.emplace_back([open, started](const Topic& topic, Partition& partition) {
    if (partition.log) return partition.log->raise_leader_epoch(partition.leader_epoch);
    try {
      partition.log = open(topic, partition.index);
    } catch (const StorageError& error) {
      if (!*started) throw;
      // The metadata log has the partition already, so it exists, and the rest of the change must go on.
      spdlog::error("{}-{} is offline, and is tried again when it is used: {}", topic.name, partition.index,
                    error.what());
      partition.open_log = [open, index = partition.index](const Topic& owner) -> std::shared_ptr<Log> {
        try {
          return open(owner, index);
        } catch (const StorageError& again) {
          spdlog::debug("{}-{} is still offline: {}", owner.name, index, again.what());
          return nullptr;
        }
      };
    }
  });
}

}  // namespace broker
