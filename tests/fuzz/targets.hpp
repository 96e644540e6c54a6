// What the fuzzers feed. Each takes any bytes, and may refuse them but not crash, hang or leak.
#pragma once

#include <map>

#include "protocol/bytes.hpp"

namespace fuzz {

using Target = void (*)(protocol::ByteView input);

// By name: reply, request, recovery, capture, verdict.
const std::map<std::string, Target>& targets();

}  // namespace fuzz
