#include "reference_broker/partition_logs.hpp"

#include <fmt/core.h>

#include "reference_broker/broker.hpp"
#include "reference_broker/log/log.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

void add_partition_logs(Broker& broker) {
  broker.add<Storage>();
  // Topics holds the logs, and they need the storage to their end. Its hook, which outlives them, keeps it for them.
  broker.get<Topics>().on_partition_added.emplace_back(
      [storage = broker.share<Storage>(), &config = broker.add<LogConfigSource>(),
       root = broker.settings().log_directory()](const Topic& topic, Partition& partition) {
        if (!partition.log) {
          const std::filesystem::path directory = root / fmt::format("{}-{}", topic.name, partition.index);
          partition.log = std::make_shared<Log>(*storage, directory, topic.id, config.of(topic));
        }
        partition.log->raise_leader_epoch(partition.leader_epoch);
      });
}

}  // namespace broker
