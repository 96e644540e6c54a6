// What lived only in memory is stored too: the producers' state and the logs' start offsets.
#include "protocol/messages/delete_records.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/log/all_logs.hpp"
#include "reference_broker/log/directory_lock.hpp"
#include "reference_broker/log/flush_policy.hpp"
#include "reference_broker/log/producer_snapshots.hpp"
#include "reference_broker/log/start_offsets.hpp"
#include "reference_broker/metadata/placement_checks.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_restart(Broker& broker) {
  const Settings& settings = broker.settings();
  auto& lock = broker.add<DirectoryLock>(settings.log_directory());
  auto& cluster = broker.get<Cluster>();
  cluster.on_accepted.insert(cluster.on_accepted.begin(), [&lock] { lock.take_for_writing(); });
  check_placement_at_start(cluster, broker.get<MetadataLogEnd>());

  auto& storage = broker.get<Storage>();
  storage.add_part<ProducerSnapshots>();

  auto& starts = broker.add<StartOffsets>(settings.log_directory());
  storage.add_part<KeepStartOffset>(starts);
  storage.after_close.emplace_back([&starts] { starts.save(); });
  // Once a request and not once a partition, but before the client hears that its records are gone.
  broker.get<ApiTable>().wrap<protocol::DeleteRecordsRequest>(
      [&starts](auto& request, const auto& reply, const auto& next) {
        next(request, reply.edited([&starts](protocol::DeleteRecordsResponse&) { starts.save(); }));
      });

  storage.add_part<FlushPolicy>();
  // Kafka's default for the interval is the largest number, which means never.
  const auto interval = settings.integer<std::int64_t>("log.flush.scheduler.interval.ms", 1000, 1);
  const auto flush = [&storage] {
    for_each_log(storage, [](Log& log) { log.part<FlushPolicy>()->flush_if_due(Clock::now()); });
  };
  broker.get<EventLoop>().every(std::min<Millis>(Millis(interval), std::chrono::years(1)), flush).detach();
}

}  // namespace broker::stages
