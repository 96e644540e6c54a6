// Renders Markdown for a terminal.
#pragma once

#include "tester/lesson/markdown.hpp"
#include "tester/terminal.hpp"

namespace tester {

// Prose and tables are fitted to the width. Code is never broken, so that it can be copied.
std::string markup_for_terminal(const std::vector<Markup>& blocks, std::size_t width, Paint paint);

// The same for the standard output, as wide as is pleasant to read.
void print_markup(const std::vector<Markup>& blocks);

}  // namespace tester
