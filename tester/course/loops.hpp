// The loops with which a file of cases or rules repeats itself.
#pragma once

#include "tester/course/yaml.hpp"

namespace tester {

// Replaces each `{each: {v: 3..13}, do: …}` by what it repeats. The node is missing if that would be too much.
YamlNode expand_loops(YamlNode value, const Where& where);

}  // namespace tester
