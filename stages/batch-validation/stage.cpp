// Every log checks a batch before it appends it, by its topic's settings.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/batch_check.hpp"
#include "reference_broker/log/topic_settings.hpp"

namespace broker::stages {

void install_batch_validation(Broker& broker) {
  auto& storage = broker.get<Storage>();
  follow_topic_settings(storage, broker.get<Topics>(), broker.get<Configs>());
  storage.add_part<BatchCheck>();
}

}  // namespace broker::stages
