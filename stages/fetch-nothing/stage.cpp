// Answers every Fetch with no error and no topics.
#include "protocol/messages/fetch.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_fetch_nothing(Broker& broker) {
  broker.get<ApiTable>().serve<protocol::FetchRequest>(
      {4, 16}, [](const protocol::FetchRequest& /*request*/) { return protocol::FetchResponse{}; });
}

}  // namespace broker::stages
