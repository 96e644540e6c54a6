// Builds what a `send` or `raw` step puts on the wire.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

Request build_request(const Step& step, std::size_t attempt, Symbols& symbols);

}  // namespace tester
