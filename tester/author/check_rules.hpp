// Checks that a rule names things that exist. One that does not would apply to nothing, and never be missed.
#pragma once

#include "tester/course/yaml.hpp"

namespace tester {

// `apis` are those whose replies the rules meet, unless one names its own. Nothing is known of a step with a mistake,
// so an empty list stands for every API.
void check_rules(const YamlNode& rules, const std::vector<protocol::ApiKey>& apis, const Where& where);

}  // namespace tester
