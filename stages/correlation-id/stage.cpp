// Reads the request's header, and sends its correlation id back.
#include "protocol/header.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/blocking.hpp"

namespace broker::stages {

void install_correlation_id(Broker& broker) {
  broker.serve_with([&broker] {
    serve_in_turn(broker.settings(), [](const Socket& client) {
      const std::optional<protocol::Bytes> frame = receive_frame(client);
      if (!frame) return;
      protocol::Reader in(*frame);
      protocol::Writer reply;
      protocol::start_response(reply, protocol::read_request_header(in), /*flexible=*/false);
      protocol::finish_frame(reply);
      send_all(client, reply.bytes);
    });
  });
}

}  // namespace broker::stages
