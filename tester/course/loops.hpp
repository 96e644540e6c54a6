// The loops with which a file of cases or rules repeats itself.
#pragma once

#include "tester/json.hpp"

namespace tester {

// Replaces each `{each: {v: 3..13}, do: …}` by what it repeats.
Json expand_loops(Json value, const std::string& file);

}  // namespace tester
