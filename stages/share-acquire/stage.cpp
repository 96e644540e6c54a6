// Gives share fetches records, each to one member.
#include "reference_broker/broker.hpp"
#include "reference_broker/share/share_fetcher.hpp"

namespace broker::stages {

void install_share_acquire(Broker& broker) {
  auto& service = broker.get<ShareService>();
  auto& coordinator = broker.get<ShareCoordinator>();
  auto& queues = broker.add<ShareQueues>(coordinator, broker.get<Topics>());
  auto& fetcher = broker.add<ShareFetcher>(broker.get<EventLoop>(), service, coordinator, queues, broker.settings());
  service.find_records = [&fetcher](ShareFetch fetch) { fetcher.take(std::move(fetch)); };
}

}  // namespace broker::stages
