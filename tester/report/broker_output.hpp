// What a failure shows of the broker's output. The last lines of a stack trace are frames, and its message is far
// above.
#pragma once

#include <string>

namespace tester {

// The last lines, and before them the heads of the stack traces or compiler's errors. It is not yet printable.
std::string output_excerpt(const std::string& output);

// That excerpt under a heading, for the terminal. Empty if the broker printed nothing.
std::string output_text(const std::string& output);

}  // namespace tester
