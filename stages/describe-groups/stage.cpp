// Operators see groups.
#include "reference_broker/api/consumer_group_describe.hpp"
#include "reference_broker/api/describe_groups.hpp"
#include "reference_broker/api/list_groups.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_describe_groups(Broker& broker) {
  auto& apis = broker.get<ApiTable>();
  const auto& groups = broker.get<GroupRegistry>();
  serve_list_groups(apis, groups);
  serve_describe_groups(apis, groups);
  serve_consumer_group_describe(apis, groups, broker.get<Topics>());
}

}  // namespace broker::stages
