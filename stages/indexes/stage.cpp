// Segments get indexes, whose last entries are written when the broker stops.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/all_logs.hpp"
#include "reference_broker/log/indexes.hpp"
#include "reference_broker/metadata/log_settings.hpp"

namespace broker::stages {

void install_indexes(Broker& broker) {
  auto& storage = broker.get<Storage>();
  storage.parts.emplace_back([&configs = broker.get<Configs>()](Log& log) {
    // Missing indexes are built while the log opens, which is sooner than it has needed its topic's settings so far.
    log.set_config(log_config_of(configs, log.name().substr(0, log.name().rfind('-'))));
    return std::make_unique<Indexes>(log);
  });
  broker.on_stop([&storage] { close_logs(storage); });
}

}  // namespace broker::stages
