// Checks what a case's steps mean, once they have been read: their requests, their conditions and their order.
#pragma once

#include "tester/author/check_symbols.hpp"

namespace tester {

// `steps` is the list from which those of `owner` were read.
void check_steps(const YamlNode& steps, const Case& owner, SymbolCheck& symbols, const Where& where);

// Those whose replies a rule for these steps meets, as check_rules wants them.
std::vector<protocol::ApiKey> apis_of(std::span<const Step> steps);

}  // namespace tester
