// Stores share groups beside the other groups, and their records' states in a log of their own.
#include "reference_broker/broker.hpp"
#include "reference_broker/share/share_group_records.hpp"
#include "reference_broker/share/share_state_check.hpp"
#include "reference_broker/share/share_state_store.hpp"

namespace broker::stages {

void install_durable_share(Broker& broker) {
  GroupJournal& journal = broker.get<GroupRegistry>().journal();
  auto& coordinator = broker.get<ShareCoordinator>();
  keep_share_groups(journal, coordinator);
  auto& store = broker.add<ShareStateStore>(broker.get<Controller>(), broker.get<Topics>(), coordinator,
                                            broker.get<ShareQueues>(), broker.settings());
  broker.get<Cluster>().checks.emplace_back([&broker] { check_share_state(broker); });
  broker.on_start([&store] { store.load(); });
}

}  // namespace broker::stages
