// A classic member may have an instance id.
#include "reference_broker/broker.hpp"
#include "reference_broker/group/classic_coordinator.hpp"

namespace broker::stages {

void install_static_members(Broker& broker) {
  broker.get<ClassicCoordinator>().join_static = &ClassicGroup::join_static;
}

}  // namespace broker::stages
