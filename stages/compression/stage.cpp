// The checks reach inside compressed batches.
#include "reference_broker/broker.hpp"
#include "reference_broker/log/compression_check.hpp"

namespace broker::stages {

void install_compression(Broker& broker) { broker.get<Storage>().add_part<CompressionCheck>(); }

}  // namespace broker::stages
