// Every log checks a batch before it appends it.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/batch_check.hpp"

namespace broker::stages {

void install_batch_validation(Broker& broker) { broker.get<Storage>().add_part<BatchCheck>(); }

}  // namespace broker::stages
