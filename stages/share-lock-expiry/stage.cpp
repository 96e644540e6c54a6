// Sets timers for the locks' deadlines.
#include "reference_broker/broker.hpp"
#include "reference_broker/share/lock_expiry.hpp"

namespace broker::stages {

void install_share_lock_expiry(Broker& broker) {
  broker.add<LockExpiry>(broker.get<EventLoop>(), broker.get<ShareQueues>());
}

}  // namespace broker::stages
