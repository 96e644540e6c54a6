// Caches each session's partitions, so that requests list only changes and replies only news.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/fetch_in_session.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_session_incremental(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::FetchRequest>(
      std::bind_front(fetch_in_session, std::cref(broker.get<Topics>()), std::ref(broker.get<FetchSessions>()),
                      std::ref(broker.get<LongPolls>())));
}

}  // namespace broker::stages
