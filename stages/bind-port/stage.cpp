// Accepts a client, and keeps its connection open until it leaves.
#include "reference_broker/broker.hpp"
#include "reference_broker/net/blocking.hpp"

namespace broker::stages {

void install_bind_port(Broker& broker) {
  broker.serve_with([&broker] {
    serve_in_turn(broker.settings(), [](const Socket& client) {
      while (receive_frame(client)) continue;
    });
  });
}

}  // namespace broker::stages
