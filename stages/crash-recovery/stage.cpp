// Logs are checked and repaired at a start that follows no clean stop.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/recovery.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_crash_recovery(Broker& broker) {
  const Settings& settings = broker.settings();
  auto& recovery = broker.add<Recovery>(broker.get<Storage>(), settings.log_directory());
  const Millis period = settings.millis("log.flush.offset.checkpoint.interval.ms", std::chrono::seconds(5), Millis(1));
  broker.get<EventLoop>().every(period, [&recovery] { recovery.advance_points(); }).detach();
}

}  // namespace broker::stages
