// Serves ShareFetch and ShareAcknowledge as far as their sessions go. No record is handed out yet.
#include "reference_broker/api/share_acknowledge.hpp"
#include "reference_broker/api/share_fetch.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_share_session(Broker& broker) {
  ShareSessionLimits limits;
  limits.sessions = broker.settings().integer<std::size_t>("group.share.max.share.sessions", limits.sessions, 1);
  auto& service = broker.add<ShareService>(broker.get<Topics>(), broker.get<ShareConfigs>(), limits);
  serve_share_fetch(broker.get<ApiTable>(), {1, 1}, broker.get<EventLoop>(), service);
  serve_share_acknowledge(broker.get<ApiTable>(), {1, 1}, service);
}

}  // namespace broker::stages
