// Parks a fetch that finds too little, until an append or its deadline wakes it.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/fetch.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/server.hpp"

namespace broker::stages {

void install_fetch_long_poll(Broker& broker) {
  auto& polls = broker.add<LongPolls>(broker.get<EventLoop>(), max_fetch_bytes(broker.settings()));
  broker.get<Server>().on_disconnect([&polls](ConnectionId connection) { polls.drop(connection); });
  broker.get<ApiTable>().serve<protocol::FetchRequest>(
      {4, 16}, std::bind_front(fetch, std::cref(broker.get<Topics>()), std::ref(polls)));
}

}  // namespace broker::stages
