// The requests that both setting a case up and cleaning up after it send to a running broker.
#pragma once

#include "tester/play/world.hpp"

namespace tester {

constexpr int admin_timeout_ms = 30'000;

enum class ConfigOperation { set = 0, remove = 1 };

// The broker has answered a change of a group's configs with INVALID_CONFIG.
struct InvalidGroupConfigs : BrokerFault {
  using BrokerFault::BrokerFault;
};

// Throws BrokerFault unless every code at the path is 0. `action` reads on from "the tester could not".
void require_success(const Json& reply, const std::string& path, std::string_view action);

Json describe_named_topics(World& world, const Json& names, Json until = Json::object());

// Null for `keys` asks for all.
Json describe_group_configs(World& world, const Json& group, const Json& keys, Json until = Json::object());

void alter_group_configs(World& world, const Json& group, const Json& configs, ConfigOperation operation);

}  // namespace tester
