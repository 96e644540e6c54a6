// Operators delete groups.
#include "reference_broker/api/delete_groups.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_delete_groups(Broker& broker) { serve_delete_groups(broker.get<ApiTable>(), broker.get<GroupRegistry>()); }

}  // namespace broker::stages
