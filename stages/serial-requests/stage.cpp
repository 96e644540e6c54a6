// Answers a client's requests until it leaves. The next client still has to wait for that.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/blocking_peer.hpp"

namespace broker::stages {

void install_serial_requests(Broker& broker) {
  broker.serve_with([&broker] {
    serve_in_turn(broker.settings(), [handler = broker.get<ApiTable>().dispatcher()](const Socket& client) {
      while (answer_next_request(client, handler)) continue;
    });
  });
}

}  // namespace broker::stages
