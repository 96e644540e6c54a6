// Builds the record batch that a case describes.
#pragma once

#include "tester/identity/draw.hpp"
#include "tester/json.hpp"

namespace tester {

// `spec` has the keys of docs/cases.md, with symbols resolved. The size is the same under every seed.
Bytes build_case_batch(const Json& spec, Seed seed, const std::string& name);

}  // namespace tester
