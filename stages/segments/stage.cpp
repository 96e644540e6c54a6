// Logs roll into new segments.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/reserved_space.hpp"
#include "reference_broker/log/roll_policy.hpp"

namespace broker::stages {

void install_segments(Broker& broker) {
  broker.get<Storage>().add_part<RollPolicy>();
  broker.get<Storage>().add_part<ReservedSpace>();  // only for speed
}

}  // namespace broker::stages
