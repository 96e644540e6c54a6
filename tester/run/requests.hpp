// Builds what a `send` or `raw` step puts on the wire, and says it in words.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/run/transcript.hpp"

namespace tester {

Request build_request(const Step& step, std::size_t attempt, Symbols& symbols);

// `Fetch v16 for "amber-otter-7f3a"`
std::string summarise_request(const Step& step, const Request& request, const Symbols& symbols);

}  // namespace tester
