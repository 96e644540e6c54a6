// A stage's result as bytes, for a worker to hand to its parent. Both are the same program, so this is no format.
#pragma once

#include "tester/transcript/result.hpp"

namespace tester {

std::string pack_result(StageResult result);

// Throws protocol::DecodeError if the bytes end early.
StageResult unpack_result(std::string_view packed);

}  // namespace tester
