// Metadata v13 has an error code of its own, by which a broker or proxy sends a client back to its bootstrap list
// (KIP-1102). Kafka 4.4 never has a reason to, so a setting supplies one.
#include "protocol/messages/metadata.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_rebootstrap_metadata(Broker& broker) {
  using Request = protocol::MetadataRequest;
  static constexpr protocol::Versions has_error_code = protocol::since(13);
  const auto count = broker.settings().integer<std::int32_t>("brokerlab.rebootstrap.count", 0, 0);
  broker.get<ApiTable>().wrap<Request>(
      [left = count](Request& request, const ReplyTo<Request>& reply, const Handler<Request>& next) mutable {
        // An older request has no place for the error, and does not use one up.
        if (left == 0 || !has_error_code.contains(reply.context().version())) return next(request, reply);
        --left;
        reply.send({.error_code = protocol::ErrorCode::rebootstrap_required});
      });
}

}  // namespace broker::stages
