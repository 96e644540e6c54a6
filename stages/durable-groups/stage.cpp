// Groups and their offsets are kept in `__consumer_offsets`.
#include "reference_broker/broker.hpp"
#include "reference_broker/group/offsets_log.hpp"
#include "reference_broker/group/stored_groups.hpp"
#include "reference_broker/group/stored_records.hpp"

namespace broker::stages {

void install_durable_groups(Broker& broker) {
  auto& groups = broker.get<GroupRegistry>();
  auto& journal = groups.journal();
  auto& log = broker.add<OffsetsLog>(broker.get<Topics>(), broker.get<Controller>(), broker.settings());
  journal.attach([&](std::string_view group_id, const GroupRecords& records) { log.write(group_id, records); });

  store_classic_groups(journal, broker.get<ClassicCoordinator>());
  store_consumer_groups(journal, broker.get<ConsumerCoordinator>());
  store_offsets(groups, broker.get<OffsetStore>(), broker.get<Topics>());

  auto& stored = broker.add<StoredGroupRecords>();
  broker.get<Cluster>().checks.emplace_back([&] { stored.read(broker); });
  broker.on_start([&] { stored.load(broker.get<Topics>(), journal); });
}

}  // namespace broker::stages
