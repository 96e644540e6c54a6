// Topics can grow.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/create_partitions.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_add_partitions(Broker& broker) {
  const auto& topics = broker.get<Topics>();
  auto& controller = broker.get<Controller>();
  broker.get<ApiTable>().serve<protocol::CreatePartitionsRequest>(
      [&topics, &controller](const protocol::CreatePartitionsRequest& request) {
        return answer_create_partitions(topics, controller, request);
      });
}

}  // namespace broker::stages
