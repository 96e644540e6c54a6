// Which lines of a file an export keeps: those of its stage, less what only served the others.
#pragma once

#include <vector>

#include "tester/solution/source_line.hpp"

namespace tester {

// One answer for each line. A comment goes with the code below it, and so do a namespace and a label such as
// `private:`. No blank line is left doubled, or at the edge of a block.
std::vector<bool> kept_lines(const std::vector<SourceLine>& lines, std::size_t position);

std::string exported_text(const std::vector<SourceLine>& lines, std::size_t position);

}  // namespace tester
