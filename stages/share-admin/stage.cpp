// Serves the four APIs with which an operator looks at share groups and moves them.
#include "reference_broker/api/alter_share_group_offsets.hpp"
#include "reference_broker/api/delete_share_group_offsets.hpp"
#include "reference_broker/api/describe_share_group_offsets.hpp"
#include "reference_broker/api/share_group_describe.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_share_admin(Broker& broker) {
  auto& apis = broker.get<ApiTable>();
  auto& coordinator = broker.get<ShareCoordinator>();
  auto& queues = broker.get<ShareQueues>();
  serve_share_group_describe(apis, coordinator);
  serve_describe_share_group_offsets(apis, coordinator, queues);
  serve_alter_share_group_offsets(apis, coordinator, queues);
  serve_delete_share_group_offsets(apis, coordinator, queues);
}

}  // namespace broker::stages
