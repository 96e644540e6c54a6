// Clients can find the broker that keeps a group's state.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/find_coordinator.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_find_coordinator(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::FindCoordinatorRequest>(answer_find_coordinator);
}

}  // namespace broker::stages
