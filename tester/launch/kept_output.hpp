// Which parts of a program's output are worth keeping: its end, and the lines that say what went wrong.
#pragma once

#include <string>
#include <string_view>

namespace tester {

constexpr std::size_t kept_output_bytes = 64 * 1024;

// The output from byte `tail` on. Before that stand only the first and the last error's message, each with the few
// lines that follow it, and a line "…" wherever something is left out after them.
std::string errors_and_tail(std::string_view output, std::size_t tail);

// The same, in kept_output_bytes at most. Output that fits is given whole.
std::string kept_output(std::string_view output);

}  // namespace tester
