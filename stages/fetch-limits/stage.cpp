// Reads through a budget, which keeps the reply within the request's byte limits.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/fetch/byte_budget.hpp"

namespace broker::stages {

void install_fetch_limits(Broker& broker) {
  const std::int32_t max_bytes = max_fetch_bytes(broker.settings());
  broker.get<ApiTable>().serve<protocol::FetchRequest>(
      {4, 16}, [&topics = broker.get<Topics>(), max_bytes](const protocol::FetchRequest& request,
                                                           const RequestContext& context) {
        return fetch_listed(topics, request, context.version(),
                            ByteBudget(std::min(request.max_bytes, max_bytes), context.version()));
      });
}

}  // namespace broker::stages
