// Members join classic groups, and rebalance.
#include "reference_broker/api/heartbeat.hpp"
#include "reference_broker/api/join_group.hpp"
#include "reference_broker/api/leave_group.hpp"
#include "reference_broker/api/sync_group.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_classic_groups(Broker& broker) {
  auto& apis = broker.get<ApiTable>();
  auto& coordinator = broker.add<ClassicCoordinator>(broker.get<GroupRegistry>(), broker.settings());
  serve_join_group(apis, coordinator);
  serve_sync_group(apis, coordinator);
  serve_heartbeat(apis, coordinator);
  serve_leave_group(apis, coordinator);
  broker.get<EventLoop>().every(group_check_period, [&] { coordinator.end_overdue_phases(Clock::now()); }).detach();
}

}  // namespace broker::stages
