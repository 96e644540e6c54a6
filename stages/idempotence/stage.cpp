// Producers get ids, and every log remembers their last batches.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/init_producer_id.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/log/all_logs.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_idempotence(Broker& broker) {
  auto& ids = broker.add<ProducerIds>(broker.get<Cluster>(), broker.get<Controller>());
  broker.get<ApiTable>().serve<protocol::InitProducerIdRequest>(
      [&ids](const protocol::InitProducerIdRequest& request) { return init_producer_id(ids, request); });

  auto& storage = broker.get<Storage>();
  storage.add_part<Producers>();

  const Settings& settings = broker.settings();
  const Millis lifetime = settings.millis("producer.id.expiration.ms", std::chrono::days(1), Millis(1));
  const Millis period =
      settings.millis("producer.id.expiration.check.interval.ms", std::chrono::minutes(10), Millis(1));
  const auto forget = [lifetime](Log& log) {
    log.part<Producers>()->forget_idle_since(wall_clock_ms() - lifetime.count());
  };
  broker.get<EventLoop>().every(period, [&storage, forget] { for_each_log(storage, forget); }).detach();
}

}  // namespace broker::stages
