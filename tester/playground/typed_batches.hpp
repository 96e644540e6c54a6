// Builds record batches from JSON: as `inspect --json` prints them, or with as little as their values.
#pragma once

#include "tester/json.hpp"

namespace tester {

// A string's text, or the bytes of {"hex": "..."}. Throws RigError, which starts with the path.
Bytes typed_payload(const Json& value, const std::string& path);

// From {"Batches": [...]}, from one batch, or from a list of records. What is given is written as it is, right or
// wrong, and the rest is worked out. Throws RigError.
Bytes typed_batches(const Json& value, const std::string& path);

}  // namespace tester
