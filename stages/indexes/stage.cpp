// Segments get indexes, whose last entries are written when the broker stops.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/all_logs.hpp"
#include "reference_broker/log/indexes.hpp"

namespace broker::stages {

void install_indexes(Broker& broker) {
  auto& storage = broker.get<Storage>();
  storage.add_part<Indexes>();
  broker.on_stop([&storage] { close_logs(storage); });
}

}  // namespace broker::stages
