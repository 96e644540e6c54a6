// Limits the sessions. A client that finds no room fetches without one.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/fetch/session_cache.hpp"

namespace broker::stages {

void install_session_cache(Broker& broker) {
  auto& cache = broker.add<SessionCache>(broker.get<FetchSessions>(), SessionCache::Limits::from(broker.settings()));
  broker.get<ApiTable>().wrap<protocol::FetchRequest>(std::bind_front(&SessionCache::admit, &cache));
}

}  // namespace broker::stages
