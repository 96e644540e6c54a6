// Releases a member's records when its session ends, and removes members that have gone silent.
#include "reference_broker/broker.hpp"
#include "reference_broker/net/server.hpp"
#include "reference_broker/share/share_member_expiry.hpp"
#include "reference_broker/share/share_queues.hpp"
#include "reference_broker/share/share_service.hpp"

namespace broker::stages {

void install_share_close(Broker& broker) {
  auto& sessions = broker.get<ShareService>().sessions;
  auto& queues = broker.get<ShareQueues>();
  sessions.on_closed.emplace_back([&queues](const ShareSessionKey& key, const ShareSession& session) {
    for (const PartitionId& partition : session.partitions) {
      ShareQueue* queue = queues.find(key.group_id, partition);
      if (queue == nullptr) continue;
      queue->records.release_all(key.member_id, queues.policy_of(*queue));
      queues.try_to_announce(*queue);
    }
  });
  broker.get<Server>().on_disconnect([&sessions](ConnectionId connection) { sessions.close_all_on(connection); });
  broker.add<ShareMemberExpiry>(broker.get<EventLoop>(), broker.get<ShareCoordinator>());
}

}  // namespace broker::stages
