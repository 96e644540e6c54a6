// Draws a case: a line down for each connection and for the broker, and an arrow for each thing that passed between.
#pragma once

#include "tester/html/html.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// With bytes, each arrow unfolds to show its own. The one at which the case failed starts unfolded.
Html sequence_diagram(const CaseResult& result, bool with_bytes);

}  // namespace tester
