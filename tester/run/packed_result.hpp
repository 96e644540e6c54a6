// A stage's result as CBOR, for a worker to hand to its parent. Both are the same program, so its layout may change.
#pragma once

#include "tester/transcript/result.hpp"

namespace tester {

std::string pack_result(StageResult result);

// Throws RigError if the bytes end early.
StageResult unpack_result(std::string_view packed);

}  // namespace tester
