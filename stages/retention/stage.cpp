// A timer applies each topic's retention.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/all_logs.hpp"
#include "reference_broker/log/compaction_warning.hpp"
#include "reference_broker/log/retention.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_retention(Broker& broker) {
  auto& loop = broker.get<EventLoop>();
  const Millis delay = broker.settings().millis("log.initial.task.delay.ms", std::chrono::seconds(30));
  const Millis period = broker.settings().millis("log.retention.check.interval.ms", std::chrono::minutes(5), Millis(1));
  const auto check = [&storage = broker.get<Storage>()] {
    for_each_log(storage, [](Log& log) { apply_retention(log, wall_clock_ms()); });
  };
  const auto begin = [&loop, period, check] {
    check();
    loop.every(period, check).detach();
  };
  loop.after(delay, begin).detach();
  warn_of_compacted_topics(broker.get<Topics>(), broker.get<Configs>());
}

}  // namespace broker::stages
