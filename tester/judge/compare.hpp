// Compares a decoded reply with a fixture's, under the rules.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// What the broker chose for a bound field is added to `symbols`, if the reply matches.
std::optional<Mismatch> compare_body(const protocol::MessageSchema& schema, const Json& expected, const Json& actual,
                                     const RuleBook& rules, Symbols& symbols);

}  // namespace tester
