// A normal form rewrites a reply so that equivalent replies become equal. judge/normal_forms/<name>.cpp defines
//
//     void <name>(const Json& request, Json& reply);
//
// in namespace tester::normal_forms, and the build finds it. Both bodies are decoded, with every field present.
#pragma once

#include "tester/course/rules.hpp"

namespace tester {

// The reply in every normal form that the rules name.
Json normalised(const RuleBook& rules, const Json& request, Json reply);

}  // namespace tester
