// The configs of a topic or a group, as requests change them and replies show them.
#pragma once

#include <map>
#include <set>

#include "tester/json.hpp"

namespace tester::storms {

enum class ResourceType : std::int8_t { topic = 2, group = 32 };
enum class ConfigOperation : std::int8_t { set, remove, append, subtract };

// A resource's own values. Each is kept as the items of a list, whose order means nothing. A cleanup.policy that
// equals the default is left out, since a broker need not store an edit that changes nothing.
using OwnConfigs = std::map<std::string, std::set<std::string>>;

// `edits` is a request's list of Configs. An entry without an operation sets its key.
void apply_edits(OwnConfigs& configs, const Json& edits);

// Of a result of DescribeConfigs.
OwnConfigs own_configs_in(const Json& result);

// "retention.bytes=7, segment.ms=9"
std::string config_words(const OwnConfigs& configs);

}  // namespace tester::storms
