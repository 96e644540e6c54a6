// Offers version 2 of both APIs, whose new fields choose record-limit mode and renew locks.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_share_v2(Broker& broker) {
  auto& apis = broker.get<ApiTable>();
  apis.set_versions(protocol::ApiKey::share_fetch, {1, 2});
  apis.set_versions(protocol::ApiKey::share_acknowledge, {1, 2});
}

}  // namespace broker::stages
