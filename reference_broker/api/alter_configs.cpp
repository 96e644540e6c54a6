// The two requests differ only in that the older one knows no operation but "set", and starts from no configs.
#include "reference_broker/api/alter_configs.hpp"

#include <fmt/format.h>

#include "reference_broker/api/repeats.hpp"
#include "reference_broker/metadata/config_edits.hpp"

namespace broker {
namespace {

// Each resource waits for the disk, and every other client with it.
constexpr std::size_t max_altered_resources = 10'000;

template <class Request>
typename Request::Response alter_each_resource(const Topics& topics, const Configs& configs, Controller& controller,
                                               const Request& request) {
  constexpr bool incremental = std::is_same_v<Request, protocol::IncrementalAlterConfigsRequest>;
  Repeats<std::pair<std::int8_t, std::string_view>> resources;
  for (const auto& resource : request.resources) resources.count({resource.resource_type, resource.resource_name});

  typename Request::Response response;
  for (const auto& resource : request.resources) {
    if (!resources.first_visit({resource.resource_type, resource.resource_name})) continue;
    ConfigAlteration alteration{.kind = static_cast<ConfigResource>(resource.resource_type),
                                .resource = resource.resource_name,
                                .from_scratch = !incremental,
                                .validate_only = request.validate_only};
    for (const auto& config : resource.configs) {
      alteration.edits.push_back({config.name, ConfigOperation::set, config.value});
      if constexpr (incremental)
        alteration.edits.back().operation = static_cast<ConfigOperation>(config.config_operation);
    }
    Refusal refusal;
    if (request.resources.size() > max_altered_resources) {
      refusal = {protocol::ErrorCode::policy_violation,
                 fmt::format("one request may alter at most {} resources", max_altered_resources)};
    } else if (resources.repeated({resource.resource_type, resource.resource_name})) {
      refusal = {protocol::ErrorCode::invalid_request, "the resource is named twice"};
    } else {
      refusal = alter_configs(topics, configs, controller, alteration);
    }
    response.responses.push_back({refusal.code, refusal.message, resource.resource_type, resource.resource_name});
  }
  return response;
}

}  // namespace

protocol::IncrementalAlterConfigsResponse answer_alter_configs(
    const Topics& topics, const Configs& configs, Controller& controller,
    const protocol::IncrementalAlterConfigsRequest& request) {
  return alter_each_resource(topics, configs, controller, request);
}

protocol::AlterConfigsResponse answer_alter_configs(const Topics& topics, const Configs& configs,
                                                    Controller& controller,
                                                    const protocol::AlterConfigsRequest& request) {
  return alter_each_resource(topics, configs, controller, request);
}

}  // namespace broker
