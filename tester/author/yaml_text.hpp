// Writes YAML as a person would: whatever fits on a line stays on one.
#pragma once

#include "tester/json.hpp"

namespace tester {

// parse_yaml reads it back as the same mapping.
std::string yaml_text(const Json& mapping);

}  // namespace tester
