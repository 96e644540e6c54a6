// Brings in the registry of groups, and share groups as its first kind.
#include "reference_broker/api/share_group_heartbeat.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/configs.hpp"

namespace broker::stages {

void install_share_heartbeat(Broker& broker) {
  auto& registry = broker.add<GroupRegistry>();
  auto& configs = broker.add<ShareConfigs>(broker.get<Configs>());
  auto& coordinator = broker.add<ShareCoordinator>(registry, broker.get<Topics>(), configs, broker.settings());
  serve_share_group_heartbeat(broker.get<ApiTable>(), coordinator);
}

}  // namespace broker::stages
