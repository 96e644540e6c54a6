// Brings in the table of APIs, with ApiVersions as its first entry. A connection still gets one answer.
#include "reference_broker/api/api_versions.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/blocking_peer.hpp"

namespace broker::stages {

void install_api_versions(Broker& broker) {
  auto& apis = broker.add<ApiTable>();
  serve_api_versions(apis, {0, 4});
  broker.serve_with([&broker, &apis] {
    serve_in_turn(broker.settings(), [&apis](const Socket& client) { answer_next_request(client, apis.dispatcher()); });
  });
}

}  // namespace broker::stages
