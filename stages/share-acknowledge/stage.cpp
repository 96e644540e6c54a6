// Lets members accept, release and reject what they hold.
#include "reference_broker/broker.hpp"
#include "reference_broker/share/acknowledgements.hpp"

namespace broker::stages {

void install_share_acknowledge(Broker& broker) {
  auto& queues = broker.get<ShareQueues>();
  broker.get<ShareService>().apply_acknowledgements = [&queues](const auto& session, const auto& given) {
    return apply_acknowledgements(queues, session, given, Clock::now());
  };
}

}  // namespace broker::stages
