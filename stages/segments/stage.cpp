// Logs roll into new segments.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/roll_policy.hpp"

namespace broker::stages {

void install_segments(Broker& broker) { broker.get<Storage>().add_part<RollPolicy>(); }

}  // namespace broker::stages
