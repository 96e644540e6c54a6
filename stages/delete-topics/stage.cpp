// Topics can be deleted, and their records go with them.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/delete_topics.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_delete_topics(Broker& broker) {
  auto& topics = broker.get<Topics>();
  auto& controller = broker.get<Controller>();
  const bool enabled = broker.settings().flag("delete.topic.enable", true);
  topics.on_deleted.emplace_back(remove_logs_of);
  broker.get<ApiTable>().serve<protocol::DeleteTopicsRequest>(
      [&topics, &controller, enabled](const protocol::DeleteTopicsRequest& request, const RequestContext& context) {
        return answer_delete_topics(topics, controller, enabled, request, context.version());
      });
}

}  // namespace broker::stages
