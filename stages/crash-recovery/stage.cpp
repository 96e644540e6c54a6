// Logs are checked and repaired at a start that follows no clean stop.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/recovery.hpp"
#include "reference_broker/metadata/cluster.hpp"
#include "reference_broker/net/event_loop.hpp"
#include "reference_broker/stored_partitions.hpp"

namespace broker::stages {

void install_crash_recovery(Broker& broker) {
  const Settings& settings = broker.settings();
  auto& recovery = broker.add<Recovery>(broker.get<Storage>(), settings.log_directory());
  auto& cluster = broker.get<Cluster>();
  cluster.checks.emplace_back([&broker] { check_stored_logs(broker); });
  cluster.on_accepted.emplace_back([&recovery] { recovery.begin(); });

  const Millis period = settings.millis("log.flush.offset.checkpoint.interval.ms", std::chrono::seconds(5), Millis(1));
  broker.get<EventLoop>().every(period, [&recovery] { recovery.advance_points(); }).detach();
}

}  // namespace broker::stages
