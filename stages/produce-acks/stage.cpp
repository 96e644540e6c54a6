// Replies, stays silent or refuses, as the request's acks say.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/produce_acks.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_produce_acks(Broker& broker) {
  broker.get<ApiTable>().wrap<protocol::ProduceRequest>(std::bind_front(honour_acks, std::cref(broker.get<Topics>())));
}

}  // namespace broker::stages
