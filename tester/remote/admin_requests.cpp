#include "tester/remote/admin_requests.hpp"

#include <fmt/format.h>

#include "tester/course/paths.hpp"
#include "tester/play/ask.hpp"

namespace tester {
namespace {

constexpr int group_resource_type = 32;

}  // namespace

void require_success(const Json& reply, const std::string& path, std::string_view action) {
  for (const Json* code : select(reply, path)) {
    if (*code != 0)
      throw BrokerFault(fmt::format("the tester could not {}: error {} ({})", action, to_text(*code),
                                    protocol::name_of(protocol::ErrorCode{code->get<std::int16_t>()})));
  }
}

Json describe_named_topics(World& world, const Json& names, Json until) {
  Json topics = Json::array();
  for (const Json& name : names) topics.push_back({{"Name", name}});
  return ask(world, "Metadata", 12, {{"Topics", topics}, {"AllowAutoTopicCreation", false}}, std::move(until));
}

Json describe_group_configs(World& world, const Json& group, const Json& keys, Json until) {
  const Json resource{{"ResourceType", group_resource_type}, {"ResourceName", group}, {"ConfigurationKeys", keys}};
  return ask(world, "DescribeConfigs", 4, {{"Resources", Json::array({resource})}}, std::move(until));
}

void alter_group_configs(World& world, const Json& group, const Json& configs, ConfigOperation operation) {
  Json changes = Json::array();
  for (const auto& config : configs.items()) {
    changes.push_back({{"Name", config.key()}, {"ConfigOperation", operation}, {"Value", plain_text(config.value())}});
  }
  const Json resource{{"ResourceType", group_resource_type}, {"ResourceName", group}, {"Configs", changes}};
  const Json reply = ask(world, "IncrementalAlterConfigs", 1, {{"Resources", Json::array({resource})}});
  if (all_hold({{"Responses.ErrorCode", static_cast<int>(protocol::ErrorCode::invalid_config)}}, reply))
    throw InvalidGroupConfigs(fmt::format("a group's configs {} get error 40 (INVALID_CONFIG)", to_text(configs)));
  require_success(reply, "Responses.ErrorCode",
                  operation == ConfigOperation::set ? "set a group's configs" : "remove a group's configs");
}

}  // namespace tester
