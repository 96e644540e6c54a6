// Configs can be read and changed, those of groups too.
#include "reference_broker/api/alter_configs.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/describe_configs.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/config_check.hpp"
#include "reference_broker/metadata/group_config_keys.hpp"

namespace broker::stages {

void install_configs(Broker& broker) {
  const Settings& settings = broker.settings();
  const auto& topics = broker.get<Topics>();
  auto& configs = broker.get<Configs>();
  auto& controller = broker.get<Controller>();
  declare_group_configs(configs, settings);
  broker.get<Cluster>().checks.emplace_back([&] { check_stored_configs(configs, settings); });

  auto& apis = broker.get<ApiTable>();
  apis.serve<protocol::DescribeConfigsRequest>([&](const protocol::DescribeConfigsRequest& request) {
    return answer_describe_configs(topics, configs, settings, request);
  });
  apis.serve<protocol::ListConfigResourcesRequest>(
      [&](const protocol::ListConfigResourcesRequest& request, const RequestContext& context) {
        return answer_list_config_resources(topics, configs, settings.node_id(), request, context.version());
      });
  const auto alter = [&](const auto& request) { return answer_alter_configs(topics, configs, controller, request); };
  apis.serve<protocol::IncrementalAlterConfigsRequest>(alter);
  apis.serve<protocol::AlterConfigsRequest>(alter);
}

}  // namespace broker::stages
