// Answers any request with a size and the correlation id 7.
#include "protocol/writer.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/blocking.hpp"

namespace broker::stages {

void install_first_reply(Broker& broker) {
  broker.serve_with([&broker] {
    serve_in_turn(broker.settings(), [](const Socket& client) {
      if (!receive_frame(client)) return;
      protocol::Writer reply;
      reply.integer<std::int32_t>(4);  // the size of what follows
      reply.integer<std::int32_t>(7);
      send_all(client, reply.bytes);
    });
  });
}

}  // namespace broker::stages
