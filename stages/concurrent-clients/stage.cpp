// Replaces the one-at-a-time server with an event loop, which turns to whichever client has something to do.
#include <spdlog/spdlog.h>

#include <csignal>

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/server.hpp"

namespace broker::stages {

void install_concurrent_clients(Broker& broker) {
  auto& loop = broker.add<EventLoop>();
  auto& server = broker.add<Server>(loop, broker.settings(), broker.get<ApiTable>().dispatcher());
  const std::chrono::microseconds spin{broker.settings().integer("brokerlab.network.spin.us", 100, 0, 10'000)};

  broker.serve_with([&broker, &loop, &server, spin, listeners = configured_listeners(broker.settings())] {
    for (const int number : {SIGTERM, SIGINT}) loop.on_signal(number, [&loop] { loop.stop(); });
    loop.on_signal(SIGHUP, [&broker] { broker.reload(); });
    for (const Listener& listener : listeners) server.listen(listener);
    loop.run(spin);
    spdlog::info("stopping");
    server.close();
  });
}

}  // namespace broker::stages
