// Replaces the plain file with a log that knows where it ends, and so can give each batch its offsets.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/produce.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/partition_logs.hpp"

namespace broker::stages {

void install_produce_append(Broker& broker) {
  add_partition_logs(broker);
  broker.get<ApiTable>().serve<protocol::ProduceRequest>({3, 11},
                                                         std::bind_front(produce, std::cref(broker.get<Topics>())));
}

}  // namespace broker::stages
