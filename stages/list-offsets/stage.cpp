// Lets a consumer find out where to start.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/list_offsets.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_list_offsets(Broker& broker) {
  const auto& topics = broker.get<Topics>();
  broker.get<ApiTable>().serve<protocol::ListOffsetsRequest>(
      [&topics](const protocol::ListOffsetsRequest& request, const RequestContext& context) {
        return answer_list_offsets(topics, request, context.version());
      });
}

}  // namespace broker::stages
