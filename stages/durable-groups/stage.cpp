// Groups and their offsets are kept in `__consumer_offsets`.
#include <spdlog/spdlog.h>

#include "reference_broker/broker.hpp"
#include "reference_broker/group/offsets_log.hpp"
#include "reference_broker/group/stored_groups.hpp"

namespace broker::stages {

void install_durable_groups(Broker& broker) {
  auto& groups = broker.get<GroupRegistry>();
  auto& journal = groups.journal();
  auto& log = broker.add<OffsetsLog>(broker.get<Topics>(), broker.get<Controller>(), broker.settings());
  journal.attach([&](std::string_view group_id, const GroupRecords& records) { log.write(group_id, records); });

  store_classic_groups(journal, broker.get<ClassicCoordinator>());
  store_consumer_groups(journal, broker.get<ConsumerCoordinator>());
  store_offsets(groups, broker.get<OffsetStore>(), broker.get<Topics>());

  broker.on_start([&] {
    try {
      const std::size_t unused = journal.load(log.live_records());
      if (unused > 0) spdlog::warn("{} has {} records of types that are kept but not used", offsets_topic, unused);
    } catch (const protocol::DecodeError& error) {
      throw std::runtime_error(fmt::format("cannot load {}: {}", offsets_topic, error.what()));
    }
  });
}

}  // namespace broker::stages
