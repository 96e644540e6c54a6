// IncrementalAlterConfigs, versions 0 and 1, changes the keys that it names. AlterConfigs, versions 0 to 2, is older:
// it replaces all of a resource's configs. In both, each resource succeeds or fails alone.
//
// The two requests differ only in that the older one knows no operation but "set", and starts from no configs.
#include "protocol/messages/alter_configs.hpp"

#include <fmt/format.h>

#include "protocol/messages/incremental_alter_configs.hpp"
#include "reference_broker/api/apis.hpp"
#include "reference_broker/api/repeats.hpp"
#include "reference_broker/controller/config_edits.hpp"
#include "reference_broker/node/node.hpp"

namespace broker {
namespace {

// Each resource waits for the disk, and every other client with it.
constexpr std::size_t max_altered_resources = 10'000;

template <class Request>
typename Request::Response alter_each_resource(Node& node, const Request& request, const RequestContext& /*context*/) {
  constexpr bool incremental = std::is_same_v<Request, protocol::IncrementalAlterConfigsRequest>;
  Repeats<std::pair<std::int8_t, std::string_view>> resources;
  for (const auto& resource : request.resources) resources.count({resource.resource_type, resource.resource_name});

  typename Request::Response response;
  for (const auto& resource : request.resources) {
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
      refusal = alter_configs(node.metadata, node.controller, alteration);
    }
    response.responses.push_back({refusal.code, refusal.message, resource.resource_type, resource.resource_name});
  }
  return response;
}

}  // namespace

Api incremental_alter_configs_api() {
  return api_of<protocol::IncrementalAlterConfigsRequest,
                alter_each_resource<protocol::IncrementalAlterConfigsRequest>>();
}

Api alter_configs_api() {
  return api_of<protocol::AlterConfigsRequest, alter_each_resource<protocol::AlterConfigsRequest>>();
}

}  // namespace broker
