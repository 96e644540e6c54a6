// A classic member that goes silent is removed.
#include "reference_broker/broker.hpp"
#include "reference_broker/group/classic_coordinator.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_member_expiry(Broker& broker) {
  const auto expire = [&coordinator = broker.get<ClassicCoordinator>()] {
    coordinator.visit_active([now = Clock::now()](ClassicGroup& group) { group.expire_sessions(now); });
  };
  broker.get<EventLoop>().every(group_check_period, expire).detach();
}

}  // namespace broker::stages
