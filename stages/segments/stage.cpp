// Logs roll into new segments, and check that those are still in their places.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/directory_guard.hpp"
#include "reference_broker/log/reserved_space.hpp"
#include "reference_broker/log/roll_policy.hpp"
#include "reference_broker/net/server.hpp"

namespace broker::stages {

void install_segments(Broker& broker) {
  auto& storage = broker.get<Storage>();
  storage.add_part<RollPolicy>();
  storage.add_part<ReservedSpace>();  // only for speed

  // First, so that no other part has answered or written by then.
  storage.parts.insert(storage.parts.begin(), [&reads = broker.get<Server>().reads()](Log& log) {
    return std::make_unique<SegmentGuard>(log, reads);
  });
  broker.on_start([&storage, &metadata = broker.get<MetadataLogEnd>(), log_dir = broker.settings().log_directory()] {
    storage.files.check_directory = [guard = DirectoryGuard(log_dir, metadata)] { guard.check(); };
  });
}

}  // namespace broker::stages
