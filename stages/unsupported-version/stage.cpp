// Adds the first field of ApiVersions' reply: an error code, which says whether we speak the request's version.
#include "protocol/header.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/blocking.hpp"

namespace broker::stages {

void install_unsupported_version(Broker& broker) {
  broker.serve_with([&broker] {
    serve_in_turn(broker.settings(), [](const Socket& client) {
      const std::optional<protocol::Bytes> frame = receive_frame(client);
      if (!frame) return;
      protocol::Reader in(*frame);
      const protocol::RequestHeader header = protocol::read_request_header(in);
      const bool supported = protocol::Versions{0, 4}.contains(header.version);
      const auto error = supported ? protocol::ErrorCode::none : protocol::ErrorCode::unsupported_version;

      protocol::Writer reply;
      protocol::start_response(reply, header, /*flexible=*/false);
      reply.integer(static_cast<std::int16_t>(error));
      protocol::finish_frame(reply);
      send_all(client, reply.bytes);
    });
  });
}

}  // namespace broker::stages
